#include "subject/text/textmodel.h"

#include "base/text.h"
#include "neural/library.h"
#include "runtime/onnxtext.h"
#include "subject/modelserver.h"
#include "subject/text/modelfolder.h"
#include "subject/text/tokenizer.h"

#include <ranges>

namespace assay {
namespace {

void requireSameOrder(const SubjectSettings& settings)
{
    const std::vector own(std::from_range, classesOfTextModel(settings.model) | std::views::transform(lowered));
    const std::vector named(std::from_range, settings.outputs.classes | std::views::transform(lowered));
    if (own != named && std::ranges::is_permutation(own, named))
        fail({settings.model}, "the model has its classes in another order than assay.toml: %1", join(own, ", "));
}

/// LibTorch would answer an id beyond its tables with a page of its own errors.
neural::Classify guardedEncoder(const std::filesystem::path& folder, const std::string& device)
{
    neural::Encoder encoder = readEncoder(folder);
    const std::int64_t words = encoder.words.shape.front();
    const std::int64_t places = encoder.positions.shape.front() - encoder.paddingToken - 1;
    return [=, classify =
                   neural::library().openEncoder(std::move(encoder), device)](std::span<const std::vector<int>> texts) {
        for (const std::vector<int>& tokens : texts)
            if (tokens.empty() || std::ranges::min(tokens) < 0 || std::ranges::max(tokens) >= words
                || std::ssize(tokens) > places)
                fail({}, "the tokenizer does not belong to these weights");
        return classify(texts);
    };
}

} // namespace

ClassifyTokens openTokenClassifier(const std::filesystem::path& model, const std::string& device)
{
    return is_directory(model) ? guardedEncoder(model, device) : openOnnxClassifier(model);
}

TextModel::TextModel(const SubjectSettings& settings, const std::string& device)
    : m_settings(settings), m_outputCount(settings.outputCount())
{
    if (!settings.command.empty()) {
        m_tokenize = [](const std::string& text) { return std::vector<int>(text.size() / 4); };
        m_classify = [program = openTextProgram(settings.workers())](auto texts, auto, bool withStates) {
            return program(texts, withStates);
        };
    } else if (!isTextModel(settings.model)) {
        fail({settings.model}, "a text model is a Hugging Face folder, or an ONNX file with its tokenizer beside it");
    } else {
        requireSameOrder(settings);
        m_tokenize = openTokenizer(settings.model, settings.maxTokens);
        m_classify = [classify = settings.onSlurm ? openServedClassifier(workersOf(settings, device))
                                                  : openTokenClassifier(settings.model, device)](
                         auto, auto tokens, bool) { return classify(tokens); };
    }
    const std::array<Stimulus, 1> probe{Text{"This is a test."}};
    if (const Answer first = repliesTo(probe, false, {}).front().answer; first.output.empty())
        fail({settings.model}, "the model cannot be run on %1: %2", Message("texts"), first.error);
}

/// When a batch fails, its texts are tried alone, so that only those to blame become errors.
std::vector<TextModel::Reply> TextModel::repliesTo(std::span<const std::string> texts,
                                                   std::span<const std::vector<int>> tokens, bool withStates) const
{
    std::vector<Reply> replies;
    try {
        const Insight insight = m_classify(texts, tokens, withStates);
        const std::span scores = insight.outputs.values;
        if (scores.size() != texts.size() * m_outputCount)
            fail({}, "the model gives %1 numbers an input, and assay.toml names %2 classes or outputs",
                 scores.size() / texts.size(), m_outputCount);
        for (const auto [row, output] : scores | std::views::chunk(m_outputCount) | std::views::enumerate) {
            if (!std::ranges::all_of(output, [](float value) { return std::isfinite(value); }))
                fail({}, "the model gave NaN or infinity");
            Reply& reply = replies.emplace_back(Answer{.output = m_settings.outputFrom(output, {})});
            if (withStates && !insight.states.values.empty() && insight.states.shape.front() == std::ssize(texts))
                reply.states = {.width = static_cast<int>(insight.states.shape.back()),
                                .values = {std::from_range, insight.states.row(row)}};
        }
    } catch (const StartError&) {
        throw;
    } catch (const Error& error) {
        if (texts.size() == 1)
            return {{.answer = {.error = error.diagnostic().message.text()}}};
        replies.clear();
        for (std::size_t at = 0; at < texts.size(); ++at)
            replies.append_range(repliesTo(texts.subspan(at, 1), tokens.subspan(at, 1), withStates));
    }
    return replies;
}

std::vector<TextModel::Reply> TextModel::repliesTo(std::span<const Stimulus> inputs, bool withStates,
                                                   const Job& job) const
{
    constexpr std::size_t tokensInBatch = 768;
    std::vector<std::vector<int>> all;
    all.reserve(inputs.size());
    for (const Stimulus& input : inputs)
        all.push_back(m_tokenize(std::get<Text>(input).content));
    std::vector order(std::from_range, std::views::iota(0UZ, inputs.size()));
    std::ranges::stable_sort(order, {}, [&all](std::size_t at) { return all[at].size(); });
    std::vector<Reply> replies(inputs.size());
    for (std::size_t done = 0; done < order.size();) {
        job.throwIfCancelled();
        std::vector<std::string> texts;
        std::vector<std::vector<int>> tokens;
        for (std::size_t count = 0; count < tokensInBatch && done + texts.size() < order.size();
             count += tokens.back().size()) {
            tokens.push_back(std::move(all[order[done + texts.size()]]));
            texts.push_back(std::get<Text>(inputs[order[done + texts.size()]]).content);
        }
        for (Reply& reply : repliesTo(texts, tokens, withStates))
            replies[order[done++]] = std::move(reply);
    }
    return replies;
}

std::vector<Answer> TextModel::answer(std::span<const Stimulus> inputs, const Job& job) const
{
    return {std::from_range, repliesTo(inputs, false, job) | std::views::transform(&Reply::answer)};
}

void TextModel::unroll(std::span<const Stimulus> inputs,
                       const std::function<void(const Series&, std::span<const float>)>& visit) const
{
    for (const Reply& reply : repliesTo(inputs, true, {})) {
        if (reply.answer.output.empty())
            fail({}, "%1", reply.answer.error);
        if (reply.states.values.empty())
            fail({}, "the model shows no hidden states; give its Hugging Face folder, export it with them, or have the "
                     "program return 'states'");
        visit(reply.states, reply.answer.output);
    }
}

} // namespace assay
