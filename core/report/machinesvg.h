#pragma once

#include "campaign/states/diagram.h"
#include "store/statestudy.h"

namespace assay {

/// The colour of a state's leading label, as #rrggbb. It is grey while no label has half of the state.
std::string colourOf(const State& state);

/// A diagram at one size. The window and the report draw the same. The machine and the diagram must outlive it.
struct MachinePicture {
    struct Circle {
        double x;
        double y;
        double radius;
    };

    const StateMachine& machine;
    const Diagram& diagram;
    const std::vector<std::string>& classes;
    int width;
    int height;
    std::string ink = "#1c2127";
    std::string quiet = "#5a626b";
    std::string accent = "#d55e00";
    /// The states that an input has passed so far, which stand out. The last is ringed.
    std::vector<int> path;
    std::optional<int> chosen;

    Circle circleOf(const Diagram::Node& node) const;
    std::string svg() const;
};

/// The cloud from above and from the side.
std::string cloudSvg(const StateStudy& study, int width, int height);

} // namespace assay
