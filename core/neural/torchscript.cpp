#include "neural/torchscript.h"

#include "base/text.h"
#include "neural/tensors.h"

#include <torch/csrc/jit/serialization/import.h>

namespace assay::neural {
namespace {

/// TorchScript's errors end with the cause, after a trace of its own code.
std::string_view causeOf(const std::exception& exception)
{
    const auto* torchError = dynamic_cast<const c10::Error*>(&exception);
    const std::string_view text =
        trimmed(torchError != nullptr ? torchError->what_without_backtrace() : exception.what());
    return text.substr(text.find_last_of('\n') + 1);
}

void collectTensors(const c10::IValue& value, std::int64_t rows, std::vector<at::Tensor>& tensors)
{
    if (value.isTensor())
        tensors.push_back(value.toTensor().reshape({rows, -1}).to(at::kFloat));
    else if (value.isTuple())
        for (const c10::IValue& part : value.toTupleRef().elements())
            collectTensors(part, rows, tensors);
    else if (value.isGenericDict())
        for (const auto& entry : value.toGenericDict())
            collectTensors(entry.value(), rows, tensors);
    else
        throw std::invalid_argument("the model must return a tensor, or a tuple or dictionary of tensors");
}

torch::jit::Module load(const std::string& file, const std::string& device)
{
    try {
        torch::jit::Module module = torch::jit::load(file, at::Device(device));
        module.eval();
        module.get_method("forward");
        return module;
    } catch (const std::exception& exception) {
        fail({}, "this is not a TorchScript file (from torch.jit.save), or it is damaged: %1", causeOf(exception));
    }
}

} // namespace

std::function<FloatArray(const Feed&)> loadTorchScript(const std::string& file, const std::string& device)
{
    useThreads(1);
    at::globalContext().setAllowTF32CuDNN(false); // The subject runs at its own precision.
    torch::jit::Module module = load(file, device);
    const torch::jit::parameter_list parameters = module.parameters();
    const at::ScalarType type = parameters.size() == 0 ? at::kFloat : (*parameters.begin()).scalar_type();
    const std::vector<c10::Argument>& arguments = module.get_method("forward").function().getSchema().arguments();
    const bool takesLengths = arguments.size() > 2 && !arguments[2].default_value(); // The first is `self`.
    return [module, takesLengths, options = at::device(at::Device(device)).dtype(type)](const Feed& feed) mutable {
        const c10::InferenceMode inference;
        try {
            std::vector<c10::IValue> inputs{viewOf(feed.array).to(options)};
            if (takesLengths)
                inputs.emplace_back(at::full({feed.rows}, feed.steps, at::kLong));
            std::vector<at::Tensor> outputs;
            collectTensors(module.forward(std::move(inputs)), feed.rows, outputs);
            return arrayOf(at::cat(outputs, 1));
        } catch (const std::exception& exception) {
            fail({}, "%1", causeOf(exception));
        }
    };
}

} // namespace assay::neural
