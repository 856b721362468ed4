#include "app/common/catalogue/modelnames.h"

#include "app/common/wording/appfault.h"
#include "app/common/wording/tr.h"
#include "core/base/namewords.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace rigfit {
namespace {

/// Names that neither an entry's own nor its repository's would give.
constexpr auto modelAliases = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"deepseek-r1-distill-qwen-32b", "DeepSeek R1 32B"},
    {"deepseek-r1-distill-qwen-32b", "DeepSeek R1 Distill 32B"},
    {"deepseek-r1", "DeepSeek R1 671B"},
    {"deepseek-v3", "DeepSeek V3 671B"},
    {"command-a-plus", "Command A+"},
    {"deepseek-v4-flash", "DeepSeek V4 Flash 284B"},
    {"devstral-2-123b", "Devstral 2"},
    {"devstral-small-2-24b", "Devstral Small 2"},
    {"granite-4.0-h-small", "Granite 4 H Small"},
    {"granite-4.0-h-tiny", "Granite 4 H Tiny"},
    {"hy3-preview", "Hunyuan 3"},
    {"hy3-preview", "Hy3"},
    {"laguna-xs.2", "Laguna XS2"},
    {"llama-4-maverick", "Llama 4 Maverick 17B 128E"},
    {"mellum2-12b-a2.5b", "Mellum 2"},
    {"mistral-large-3-675b", "Mistral Large 3"},
    {"mistral-nemo-12b", "Mistral NeMo"},
    {"mistral-small-3.1-24b", "Mistral Small 3.1"},
    {"mistral-small-4-119b", "Mistral Small 4"},
    {"mythomax-l2-13b", "MythoMax"},
    {"mythomax-l2-13b", "MythoMax 13B"},
    {"nanbeige4.2-3b", "Nanbeige 4.2"},
    {"nemotron-3-super-120b-a12b", "Nemotron 3 Super"},
    {"nemotron-3-ultra-550b-a55b", "Nemotron 3 Ultra"},
    {"nemotron-3.5-lightning-30b-a3b", "Nemotron 3.5 Lightning"},
    {"north-mini-code-1.0", "North Mini Code"},
    {"olmoe-1b-7b", "OLMoE"},
    {"qwen3-next-80b-a3b", "Qwen3 Next"},
    {"qwq-32b", "QwQ"},
    {"seed-oss-36b", "Seed OSS"},
});

/// Those whose repositories hold other makers' models unchanged, under the same names.
constexpr auto mirrors = std::to_array<std::string_view>(
    {"unsloth", "nousresearch", "mlx-community", "lmstudio-community", "ggml-org", "redhatai", "zai-org", "zhipuai"});

QRegularExpression anyCase(const char* pattern)
{
    return QRegularExpression(qs(pattern), QRegularExpression::CaseInsensitiveOption);
}

QRegularExpression hubAddress()
{
    return anyCase(R"(^(https?://)?(www\.)?(huggingface\.co|hf\.co|hf-mirror\.com|modelscope\.cn/models)/)");
}

/// A word such as 8B, A3B or 8x7B.
QRegularExpression modelSize()
{
    return anyCase(R"((^|[-_ ])([ae]|\d+x)?[\d.]+[bm]($|[-_. ]))");
}

NameMatcher modelMatcher(std::span<const ModelEntry> entries)
{
    std::vector<Naming> namings;
    std::ranges::transform(entries, std::back_inserter(namings),
                           [](const ModelEntry& entry) { return namingOf(entry); });
    return NameMatcher(namings);
}

/// Cuts the quant out of a file's or repository's name, and returns it.
std::string takeQuant(QString& name, bool isMlx)
{
    static const QRegularExpression quant = anyCase(
        R"((?:^|[-_. ])(?:((?:UD-)?[IT]?Q\d(?:_(?:[01KSML]|X{1,2}[SL]|NL))*|MXFP4(?:_MOE)?|NVFP4|BF16|FP?16|FP?32|NF4))"
        R"(|(?<int8>(?:GPTQ-)?INT8|W8A8)|(?<nf4>bnb-4bit)|(AWQ|GPTQ|FP8)(?:-(?:INT4|4bit|dynamic))?|(?<mlx>\d)-?bit))"
        R"((?=$|[-_. ]))");
    const QRegularExpressionMatch found = quant.match(name);
    if (!found.hasMatch() || (found.hasCaptured(u"mlx") && !isMlx))
        return {};
    name.remove(found.capturedStart(), found.capturedLength());
    if (found.hasCaptured(u"mlx"))
        return "MLX" + found.captured(u"mlx").toStdString();
    if (found.hasCaptured(u"int8") || found.hasCaptured(u"nf4"))
        return found.hasCaptured(u"int8") ? "INT8" : "NF4";
    return found.captured(found.lastCapturedIndex()).toUpper().toStdString();
}

/// The model whose name is the longest run of these words. The run holds every size that they give, since
/// DeepSeek-R1-Distill-Llama-8B is no DeepSeek R1.
std::optional<std::size_t> modelWithin(const QStringList& words, const NameMatcher& matcher)
{
    const QRegularExpression size = modelSize();
    constexpr qsizetype mostWords = 16;
    const qsizetype sizes = words.filter(size).size();
    for (qsizetype length = words.size() > mostWords ? 0 : words.size() - 1; length > 0; --length) {
        for (qsizetype first = 0; first + length <= words.size(); ++first) {
            const QStringList run = words.mid(first, length);
            if (run.filter(size).size() < sizes)
                continue;
            if (const NameMatch found = matcher.match(run.join(u' ').toStdString()); found.isSure)
                return found.choices.front();
        }
    }
    return std::nullopt;
}

/// For one part of a path. Its quant is kept even where it names no model.
NamedModel modelInPart(QString name, bool isMlx, const NameMatcher& matcher, const Catalogue& catalogue)
{
    static const QRegularExpression wrapping = anyCase(
        R"(^models--.+?--|(-\d{5}-of-\d{5})?\.(gguf|safetensors)$|[-_.](i1|imatrix|imat|gguf|unsloth)(?=$|[-_.]))");
    const auto modelAt = [&](std::size_t place) { return catalogue.findModel(catalogue.allEntries()[place].id); };
    name.remove(QStringLiteral(":latest")).replace(u':', u'-').remove(wrapping);
    // A pre-quantized copy has the quant in its own name.
    const NameMatch whole = matcher.match(name.toStdString());
    NamedModel named{.quant = takeQuant(name, isMlx)};
    name.remove(anyCase(R"([-_.]mlx(?=$|[-_.]))"));
    if (whole.isSure) {
        named.model = modelAt(whole.choices.front());
    } else if (const NameMatch bare = matcher.match(name.toStdString()); bare.isSure) {
        named.model = modelAt(bare.choices.front());
    } else if (const auto base = modelWithin(name.split(anyCase("[-_ ]"), Qt::SkipEmptyParts), matcher)) {
        named.model = modelAt(*base);
        named.isExact = false;
    }
    return named;
}

bool isMakerOrMirror(const QString& owner, const Model& model)
{
    const std::string key = nameKey(owner.toStdString());
    return nameKey(model.location).starts_with(key + '/') || std::ranges::count(mirrors, key) > 0;
}

} // namespace

Naming namingOf(const ModelEntry& entry)
{
    const std::vector<std::string> tunings{"instruct", "it", "chat", "base", "pt", "hf"};
    Naming naming{{entry.id, entry.name}, tunings, tunings};
    if (const auto repository = after(entry.location, "/")) {
        naming.names.emplace_back(*repository);
        for (const std::string_view word : split(split(entry.location, '/').front(), '-'))
            naming.hints.emplace_back(word);
    }
    for (const auto& [id, alias] : modelAliases) {
        if (id == entry.id)
            naming.names.emplace_back(alias);
    }
    return naming;
}

std::string quantInName(std::string_view fileOrRepository, bool isMlx)
{
    QStringList parts = qs(std::string(fileOrRepository)).split(anyCase(R"([/\\])"));
    std::string quant;
    for (auto part = parts.rbegin(); part != parts.rend() && quant.empty(); ++part)
        quant = takeQuant(*part, isMlx);
    return quant;
}

bool isOnTheHub(std::string_view name)
{
    const QString text = qs(std::string(trimmed(name)));
    return text.contains(hubAddress()) ||
           text.contains(anyCase(R"(^\w[\w.-]*/\w[\w.-]*(?<!\.json|\.gguf)(:[\w.-]+)?$)"));
}

std::optional<NamedModel> modelInName(std::string_view fileOrRepository, const Catalogue& catalogue)
{
    QString path = qs(std::string(trimmed(fileOrRepository)));
    if (path.contains(hubAddress()))
        path.remove(hubAddress()).remove(anyCase("[?#].*"));
    for (const ModelEntry& entry : catalogue.allEntries()) {
        if (!entry.location.empty() && isSameName(entry.location, path.toStdString()))
            return NamedModel{catalogue.findModel(entry.id)};
    }

    const NameMatcher matcher = modelMatcher(catalogue.allEntries());
    const QStringList parts = path.split(anyCase(R"([/\\])"), Qt::SkipEmptyParts);
    std::string quant;
    bool isOtherFile = false;
    for (qsizetype place = parts.size() - 1; place >= 0; --place) {
        // A name with no number, such as an owner's, is a whole line of models, unless it spells one out.
        const bool isVague =
            std::ranges::none_of(parts[place].toStdString(), isDigit) && !parts[place].endsWith(u".gguf");
        NamedModel named = modelInPart(parts[place], path.contains(u"mlx", Qt::CaseInsensitive), matcher, catalogue);
        if (isVague && !(named.model && contains(nameKey(parts[place].toStdString()), nameKey(named.model->name))))
            continue;
        quant = quant.empty() ? named.quant : quant;
        if (!named.model && parts[place].contains(modelSize())) // some other model, whatever its folder is called
            break;
        if (!named.model) {
            isOtherFile = isOtherFile || parts[place].endsWith(u".gguf");
            continue;
        }
        // A stranger's repository under the model's bare name may hold anything. A quant's is named after its source.
        const bool isStrangers = isOnTheHub(fileOrRepository) && quant.empty() &&
                                 !path.contains(u"gguf", Qt::CaseInsensitive) &&
                                 !isMakerOrMirror(parts.front(), *named.model);
        return NamedModel{named.model, quant, named.isExact && !isOtherFile && !isStrangers};
    }
    return std::nullopt;
}

NamedModel modelCalled(const Detail& option, std::string_view name, const Catalogue& catalogue)
{
    const NameMatch found = modelMatcher(catalogue.allEntries()).match(name);
    const bool isPlainName = !isOnTheHub(name) && !found.choices.empty();
    const auto named = isPlainName ? std::nullopt : modelInName(name, catalogue);
    if (named && !named->isExact)
        throw Error(AppFault::DerivedModel, {option, std::string(name), named->model->id});
    if (named)
        return *named;
    if (isOnTheHub(name))
        throw Error(AppFault::UnknownRepository, {option, std::string(name)});
    // Copies are offered as choices only where no model is.
    const bool onlyCopies =
        !found.choices.empty() && std::ranges::min(found.choices) >= catalogue.modelEntries().size();
    const auto among = found.isSure || onlyCopies ? catalogue.allEntries() : catalogue.modelEntries();
    return {
        catalogue.findModel(among[found.isSure ? found.choices.front() : modelMatcher(among).choose(option, name)].id)};
}

} // namespace rigfit
