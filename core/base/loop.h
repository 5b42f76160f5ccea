#pragma once

#include <functional>
#include <optional>

namespace assay {

/// Some tests: made on any thread, and then stored.
struct Step {
    std::function<void()> execute;
    std::function<void()> commit;
};

/// The one loop of all testing. It executes steps side by side, and commits them in the order in which `next` gave
/// them. `next` and `commit` never run at once. `next` gives nothing if it has to see more commits first; with no step
/// under way, that ends the loop. So does a step that is cancelled: what is committed by then stands.
void runInOrder(int threads, const std::function<std::optional<Step>()>& next);

} // namespace assay
