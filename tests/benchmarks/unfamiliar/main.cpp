// rigfit-unfamiliar FILE...
// Reads each config.json or GGUF header as if its family were unknown, and counts how many stay within 1%.
#include "app/common/storage/files.h"
#include "app/common/wording/problems.h"
#include "core/formats/config/configreader.h"
#include "core/formats/family.h"
#include "core/formats/gguf/ggufreader.h"
#include "core/plan/plan.h"

#include <algorithm>
#include <iostream>
#include <map>
#include <span>

using namespace rigfit;

namespace {

/// llama.cpp's bytes of the file or of Q4_K_M, and of the cache and state at 32K tokens.
std::pair<double, double> sizesOf(Model read)
{
    const auto model = std::make_shared<const Model>(std::move(read));
    const Scenario scenario{.sized = sizeModel(model, Engine::LlamaCpp,
                                               model->container == Container::Gguf
                                                   ? defaultQuant(*model, Engine::LlamaCpp)
                                                   : quantNamed("Q4_K_M", *model, Engine::LlamaCpp)),
                            .context = Tokens(32'768)};
    const Plan planned = plan(scenario);
    return {planned.weights.real(), planned.usage.total().cache().real()};
}

GgufHeader renamed(const GgufHeader& header, const std::string& family)
{
    GgufHeader other = header;
    other.metadata.clear();
    for (const auto& [key, value] : header.metadata)
        other.metadata[key.starts_with(family + '.') ? "new" + key : key] = value;
    other.metadata["general.architecture"] = "new" + family;
    return other;
}

/// What became of one file, or nothing if it is not read exactly even with its family.
std::optional<std::string> fateOf(const char* path)
{
    const FileStart start(QString::fromLocal8Bit(path));
    const std::string_view bytes = start.bytes();
    std::optional<GgufHeader> header;
    Model known;
    try {
        if (isGguf(bytes))
            header = readGgufHeader(bytes, gibibytes(8192));
        known = header ? readGgufModel({*header}, {}) : readConfig(bytes);
    } catch (const Error& error) {
        std::cerr << path << ": " << describe(error).toStdString() << '\n';
        return std::nullopt;
    }
    if (!known.isExact()) {
        for (const Note& note : known.notes)
            std::cerr << path << ": " << describe(note).toStdString() << '\n';
        return std::nullopt;
    }
    const std::string kind = header ? "GGUF, " : "config, ";
    std::vector<Family> others = families();
    std::erase_if(others, [&](const Family& family) { return family.architecture == known.family; });
    try {
        const Model blind =
            header ? readGgufModel({renamed(*header, known.family)}, {}) : readConfigAmong(others, bytes);
        const auto [weights, cache] = sizesOf(known);
        const auto [blindWeights, blindCache] = sizesOf(blind);
        const bool weightsHold = std::abs(blindWeights - weights) <= 0.01 * weights;
        if (weightsHold && std::abs(blindCache - cache) <= 0.01 * cache)
            return kind + "within 1%";
        std::cerr << path << ": weights x" << blindWeights / weights << ", cache x" << blindCache / cache << '\n';
        if (blind.isExact())
            return kind + "WRONG AND EXACT";
        return kind +
               (weightsHold ? "inexact, with only the cache further off" : "inexact, with the weights further off");
    } catch (const Error& error) {
        std::cerr << path << ": without its family, " << describe(error).toStdString() << '\n';
        return kind + "refused";
    }
}

} // namespace

int main(int argc, char* argv[])
try {
    std::map<std::string, int> counts;
    for (const char* path : std::span(argv, static_cast<std::size_t>(argc)).subspan(1)) {
        if (const auto fate = fateOf(path))
            ++counts[*fate];
    }
    for (const auto& [fate, count] : counts)
        std::cout << count << '\t' << fate << '\n';
    return 0;
} catch (const std::exception& error) {
    std::cerr << "rigfit-unfamiliar: " << error.what() << '\n';
    return 1;
}
