#include "subject/models/models.h"
#include "subject/models/numerics.h"

#include <deque>
#include <numbers>
#include <utility>

namespace assay::models {
namespace {

constexpr double tickRate = 100;
constexpr int stepsInTick = 20;
constexpr double step = 1 / (tickRate * stepsInTick);
constexpr double stoichiometric = 14.7;
constexpr double manifoldGain = 0.41328;

// By engine speed and cylinder charge.
constexpr std::array<double, 5> filmSpeeds{1000, 1500, 2000, 2500, 3000};
constexpr std::array<double, 4> filmCharges{0.1, 0.2, 0.3, 0.4};
constexpr Grid<5, 4> directShares{{
    {0.8, 0.7, 0.66, 0.6},
    {0.7, 0.66, 0.66, 0.6},
    {0.7, 0.65, 0.63, 0.6},
    {0.8, 0.73, 0.66, 0.6},
    {0.9, 0.85, 0.8, 0.7},
}};
constexpr Grid<5, 4> filmLags{{
    {0.4, 0.22, 0.2, 0.35},
    {0.3, 0.22, 0.22, 0.3},
    {0.35, 0.4, 0.5, 0.45},
    {0.3, 0.35, 0.4, 0.5},
    {0.2, 0.5, 0.35, 0.4},
}};
constexpr std::array<double, 5> delaySpeeds{800, 1000, 1500, 2000, 3000};
constexpr std::array<double, 4> delayCharges{0.05, 0.15, 0.2, 0.25};
constexpr Grid<5, 4> delays{{
    {0.8, 0.4, 0.3, 0.25},
    {0.6, 0.3, 0.25, 0.2},
    {0.4, 0.2, 0.2, 0.2},
    {0.3, 0.2, 0.2, 0.2},
    {0.2, 0.2, 0.2, 0.2},
}};

template <typename Number> Number pumped(Number pressure, Number speed)
{
    return static_cast<Number>(-0.366 + (0.08979 * pressure * speed) - (0.0337 * speed * pressure * pressure)
                               + (0.0001 * pressure * speed * speed));
}

double openingOf(double angle)
{
    return 2.821 - (0.05231 * angle) + (0.10299 * angle * angle) - (0.00063 * angle * angle * angle);
}

/// In single precision, as the benchmark's is.
struct Controller {
    float fuel = 0.1726F;
    float reference = stoichiometric;
    float pressure = 0.982F;
    float integral = 0;
    bool power = false;
    bool openLoop = false;

    void tick(bool warm, float angle, float airFlow, float speed, float measured)
    {
        power = angle >= (power ? 50.0F : 70.0F);
        openLoop = !warm || power;
        reference = warm && power ? 12.5F : stoichiometric;
        const float estimate = pumped(pressure, speed);
        pressure += static_cast<float>(manifoldGain / tickRate) * (airFlow - estimate);
        const float error = measured - reference;
        integral += openLoop ? 0 : 0.0014F * error;
        const float trim = openLoop ? 1 : std::max(0.0F, 1 + (0.04F * error) + integral);
        fuel = std::clamp(trim * estimate / reference, 0.13F, 1.66F);
    }
};

/// The exhaust's way to the sensor. It carries a slug of gas for each step, so that a jump
/// at a controller's tick arrives at the right instant inside a step.
class Pipe {
public:
    /// The mean of what leaves while the gas moves on by `distance`, of a pipe of length 1.
    double pass(double distance, double ratio)
    {
        m_slugs.emplace_back(distance, ratio);
        double sum = 0;
        for (double left = distance; left > 0 && m_slugs.size() > 1;) {
            auto& [length, content] = m_slugs.front();
            const double taken = std::min(left, length);
            sum += taken * content;
            left -= taken;
            length -= taken;
            if (length <= 0)
                m_slugs.pop_front();
        }
        return sum / distance;
    }

private:
    std::deque<std::pair<double, double>> m_slugs{{1, stoichiometric}};
};

class Engine {
public:
    explicit Engine(double rpm)
        : m_speed(rpm * std::numbers::pi / 30), m_filmRow(filmSpeeds, rpm), m_delayRow(delaySpeeds, rpm)
    {
    }

    double speed() const { return m_speed; }
    double angle() const { return std::clamp(m_pedal + 8.8, 0.0, 90.0); }
    double airFlow() const
    {
        return openingOf(angle()) * (m_pressure >= 0.5 ? 2 * std::sqrt(m_pressure * (1 - m_pressure)) : 1);
    }
    double measured() const { return m_sensor; }

    /// `pedal` is that of the step's middle.
    void advance(double pedal, double fuel)
    {
        m_pedal = lagged(m_pedal, pedal, 10);
        const double before = m_pressure;
        advancePressure();
        const double air = 0.9 * pumped((before + m_pressure) / 2, m_speed);
        const double charge = std::numbers::pi * air / m_speed;
        const Segment column(filmCharges, charge);
        const double direct = m_filmRow.of(directShares, column);
        const double lag = m_filmRow.of(filmLags, column);
        const double film = std::exchange(m_film, lagged(m_film, (1 - direct) * fuel * lag, 1 / lag));
        const double ratio = air / ((direct * fuel) + ((film + m_film) / 2 / lag));
        const double delayed = m_pipe.pass(step / m_delayRow.of(delays, Segment(delayCharges, charge)), ratio);
        const double exhaust = std::exchange(m_exhaust, lagged(m_exhaust, delayed, 10));
        m_sensor = lagged(m_sensor, (exhaust + m_exhaust) / 2, 50);
    }

private:
    /// A first-order lag, by the trapezoidal rule.
    static double lagged(double value, double target, double gain)
    {
        return value + ((target - value) * gain * step / (1 + (gain * step / 2)));
    }

    /// The pressure is stiff at an open throttle, so it takes an implicit step (BDF2). With the pump's flow
    /// extrapolated, `p = known + gain * sqrt(p - p^2)` is a quadratic equation.
    void advancePressure()
    {
        constexpr double weight = 2 * step * manifoldGain / 3;
        const double known = (((4 * m_pressure) - m_earlierPressure) / 3)
                             - (weight * 0.9 * pumped((2 * m_pressure) - m_earlierPressure, m_speed));
        const double gain = 2 * weight * openingOf(angle());
        const double squared = gain * gain;
        m_earlierPressure = m_pressure;
        if (m_pressure < 0.5)
            m_pressure = known + (gain / 2);
        else
            m_pressure =
                ((2 * known) + squared + (gain * std::sqrt(std::max(squared + (4 * known * (1 - known)), 0.0))))
                / (2 * (1 + squared));
        m_pressure = std::min(m_pressure, 1.0);
    }

    double m_speed;
    Segment m_filmRow;
    Segment m_delayRow;
    double m_pedal = 0;
    double m_pressure = 0.982;
    double m_earlierPressure = 0.982;
    double m_film = 0.0112;
    double m_exhaust = stoichiometric;
    double m_sensor = stoichiometric;
    Pipe m_pipe;
};

} // namespace

Trace fuelControl(const Trace& inputs)
{
    const InputSignal pedal(inputs, "pedal");
    Engine engine(std::clamp(InputSignal(inputs, "rpm").first(), 900.0, 1100.0));
    Controller controller;
    Recorder recorder{"mu", "mode", "pedal"};
    for (int tick = 0, ticks = stepsIn(inputs, tickRate); tick <= ticks; ++tick) {
        const double time = tick / tickRate;
        if (tick > 0)
            controller.tick(time >= 10, static_cast<float>(engine.angle()), static_cast<float>(engine.airFlow()),
                            static_cast<float>(engine.speed()), static_cast<float>(engine.measured()));
        recorder.add(time, {time >= 1 ? (engine.measured() / controller.reference) - 1 : 0,
                            controller.openLoop ? 1.0 : 0.0, pedal.held(time)});
        for (int inner = 0; inner < stepsInTick; ++inner)
            engine.advance(pedal.joined(time + ((inner + 0.5) * step)), controller.fuel);
    }
    return recorder.take();
}

} // namespace assay::models
