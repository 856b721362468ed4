#include "core/measure/benchreport.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/engines/llamacpp/settings.h"
#include "core/measure/pastedtext.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <map>
#include <tuple>

namespace rigfit {
namespace {

/// One test, by the names of its columns.
using Record = std::map<std::string, std::string>;
using Cells = std::vector<std::string>;

Cells cellsOf(std::string_view line, char separator)
{
    Cells cells(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"')
            quoted = !quoted;
        else if (letter == separator && !quoted)
            cells.emplace_back();
        else
            cells.back() += letter;
    }
    for (std::string& cell : cells)
        cell = std::string(trimmed(cell));
    return cells;
}

/// The separator is the one that makes a column of the speed's name; a spreadsheet may have changed it.
std::optional<char> headerSeparator(std::string_view line)
{
    for (const char separator : {'|', ',', ';', '\t'}) {
        const Cells cells = cellsOf(lowerCased(line), separator);
        if (cells.size() > 1 && std::ranges::count(cells, "avg_ts") + std::ranges::count(cells, "t/s") > 0)
            return separator;
    }
    return std::nullopt;
}

/// Markdown does not escape the bars in the pattern of an -ot.
void rejoinOverride(Cells& cells, const Cells& header)
{
    const auto column = std::ranges::find(header, "ot") - header.begin();
    if (column == std::ssize(header))
        return;
    const auto first = cells.begin() + column + 1;
    const auto last = first + (std::ssize(cells) - std::ssize(header));
    for (auto piece = first; piece != last; ++piece)
        cells[column] += '|' + *piece;
    cells.erase(first, last);
}

std::vector<Record> tableRecords(std::string_view report)
{
    std::vector<Record> records;
    Cells header;
    char separator = '|';
    for (const std::string_view line : split(report, '\n')) {
        if (const auto found = headerSeparator(line)) {
            separator = *found;
            header = cellsOf(lowerCased(line), separator);
        } else if (Cells cells = cellsOf(line, separator); cells.size() >= header.size() && !header.empty()) {
            rejoinOverride(cells, header);
            Record& record = records.emplace_back();
            for (std::size_t column = 0; column < header.size(); ++column)
                record[header[column]] = cells[column];
        }
    }
    return records;
}

/// Each test is an object with no other inside it, whether or not an array holds them.
std::vector<Record> jsonRecords(std::string_view report)
{
    std::vector<Record> records;
    for (auto key = report.find("\"avg_ts\""); key != std::string_view::npos; key = report.find("\"avg_ts\"")) {
        const auto start = report.rfind('{', key);
        const auto end = report.find('}', key);
        if (start == std::string_view::npos || end == std::string_view::npos)
            break;
        const Json object = parseJson(report.substr(start, end - start + 1));
        Record& record = records.emplace_back();
        for (const auto& entry : object.items())
            record[entry.key()] =
                entry.value().is_string() ? entry.value().get<std::string>() : printJson(entry.value());
        report.remove_prefix(end);
    }
    return records;
}

std::string_view field(const Record& record, std::initializer_list<const char*> names)
{
    for (const char* name : names) {
        if (const auto at = record.find(name); at != record.end())
            return at->second;
    }
    return {};
}

std::optional<Count> countIn(std::string_view text, Count most)
{
    const auto number = leadingNumber(text);
    // A spreadsheet may have written 4,096 or 4.096, which is not 4.
    if (number && (number->rest.starts_with(',') || number->value != std::floor(number->value)))
        throw Error(Fault::NotANumber, {"llama-bench", std::string(text), "4096"});
    return number && number->value >= 0 ? std::optional(static_cast<Count>(std::min(number->value, real(most))))
                                        : std::nullopt;
}

/// The tokens of one test: "pp512+tg128 @ d8192" in a table, and three columns elsewhere.
struct Lengths {
    Count prompt = 0;
    Count generated = 0;
    Count depth = 0;
};

Lengths lengthsOf(const Record& record)
{
    const std::string test = lowerCased(field(record, {"test"}));
    if (!test.empty() && !test.starts_with("pp") && !test.starts_with("tg"))
        return {};
    const auto length = [&](const char* column, std::string_view marker) {
        return countIn(test.empty() ? field(record, {column}) : after(test, marker).value_or(""),
                       limits::context.count() / 2)
            .value_or(0);
    };
    return {length("n_prompt", "pp"), length("n_gen", "tg"), length("n_depth", "@ d")};
}

/// A Markdown table leaves out a column that has its default. n_batch caps n_ubatch, and stands in for one of 0.
Tokens microBatchOf(const Record& record)
{
    const auto size = [&](const char* column) { return countIn(field(record, {column}), limits::microBatch.count()); };
    return llamacpp::microBatchFrom(size("n_batch"), size("n_ubatch"));
}

Cells itemsOf(std::string_view list, char separator)
{
    return list.empty() ? Cells() : cellsOf(list, separator);
}

/// A Markdown table names no GPU, but CUDA, ROCm and Vulkan list theirs above it.
Cells announcedGpus(std::string_view report)
{
    Cells names;
    for (const std::string_view line : split(report, '\n')) {
        for (const auto& [start, link, end] :
             {std::tuple("Device ", ":", ","), std::tuple("ggml_vulkan: ", "=", "|")}) {
            const auto number = leadingNumber(after(line, start).value_or(""));
            if (!number || !trimmed(line).starts_with(start) || !number->rest.starts_with(link))
                continue;
            if (number->value == 0) // another run begins
                names.clear();
            if (std::ssize(names) < limits::gpus)
                names.emplace_back(trimmed(number->rest.substr(1, number->rest.find(end) - 1)));
        }
    }
    return names;
}

void readDevices(const Record& record, const Cells& announced, BenchRow& row)
{
    const Cells present = record.contains("gpu_info") ? itemsOf(field(record, {"gpu_info"}), ',') : announced;
    const auto numbered = [](const Cells& names, std::string_view number) {
        const Count index = countIn(number, limits::gpus).value_or(0);
        return index < std::ssize(names) ? names[index] : std::string();
    };
    if (const std::string_view chosen = field(record, {"devices", "dev"}); chosen.empty() || chosen == "auto") {
        row.backends = itemsOf(field(record, {"backends", "backend"}), ',');
        row.gpus = present;
    } else {
        for (const std::string& device : itemsOf(chosen, '/')) {
            const std::size_t digits = device.find_last_not_of("0123456789") + 1;
            row.backends.push_back(device.substr(0, digits));
            row.gpus.push_back(device.starts_with("RPC") ? device : numbered(present, device.substr(digits)));
        }
    }
    const std::string_view splitMode = field(record, {"split_mode", "sm"});
    row.splitsByTensor = splitMode == "tensor";
    if (splitMode == "none") {
        row.gpus = {numbered(row.gpus, field(record, {"main_gpu", "mg"}))};
        return;
    }
    for (const std::string& share : itemsOf(field(record, {"tensor_split", "ts"}), '/'))
        row.split.push_back(inRange("ts", parseNumber(share).value_or(0), 0.0, limits::splitShare));
    if (std::ranges::count(row.split, 0.0) == std::ssize(row.split))
        row.split.clear();
}

/// As it would be typed, if the column has something else than a default or what a plan can describe.
std::optional<std::string> unplannedOption(const Record& record, const char* column, const char* option)
{
    constexpr auto planned = std::to_array<std::string_view>({"", "0", "false", "none", "layer", "tensor"});
    const std::string value(field(record, {column, option}));
    if (std::ranges::count(planned, lowerCased(value)) > 0)
        return std::nullopt;
    return std::string("-") + option + ' ' + value;
}

void readUnplannedOptions(const Record& record, BenchRow& row)
{
    const auto take = [&](const char* column, const char* option) {
        const auto typed = unplannedOption(record, column, option);
        if (typed)
            row.unplannedOptions.push_back(*typed);
        return typed.has_value();
    };
    take("tensor_buft_overrides", "ot");
    take("no_kv_offload", "nkvo");
    take("split_mode", "sm");
    take("fit_target", "fitt");
    take("rpc_servers", "rpc");
    if (row.prompt)
        row.lendsGpu = !take("no_op_offload", "nopo");
}

std::optional<BenchRow> rowOf(const Record& record, const Cells& announced)
{
    const auto [prompt, generated, depth] = lengthsOf(record);
    if ((prompt > 0) == (generated > 0))
        return std::nullopt;
    const std::string_view speedText = field(record, {"avg_ts", "t/s"});
    const auto speed = leadingNumber(speedText);
    if (!speed || speed->rest.starts_with(',') || speed->rest.starts_with('.'))
        throw Error(Fault::NotANumber, {"avg_ts", std::string(speedText), "85.3"});

    BenchRow row{.speed = inRange("t/s", speed->value, limits::leastSpeed, limits::speed),
                 .context = Tokens(depth + prompt + divideRoundingUp(generated, 2)),
                 .prompt = prompt > 0 ? std::optional(Tokens(prompt)) : std::nullopt,
                 .microBatch = microBatchOf(record)};
    row.parameters = parseParameters(field(record, {"model_n_params", "params"}));
    row.fileBytes =
        record.contains("model_size") ? parseNumber(field(record, {"model_size"})) : parseSize(field(record, {"size"}));
    for (const auto& [name, type] : {std::pair("type_k", &row.keyCache), std::pair("type_v", &row.valueCache)}) {
        if (record.contains(name))
            *type = cacheTypeNames.parse(name, field(record, {name}));
    }
    if (const std::string flash = lowerCased(field(record, {"flash_attn", "fa"}));
        !flash.empty() && flash != "-1" && flash != "auto")
        row.flashAttention = flash != "0" && flash != "false" && flash != "off";
    row.gpuLayers = countIn(field(record, {"n_gpu_layers", "ngl"}), limits::layers + 1);
    row.cpuMoeLayers = countIn(field(record, {"n_cpu_moe"}), limits::layers).value_or(0);
    readDevices(record, announced, row);
    readUnplannedOptions(record, row);
    return row;
}

} // namespace

std::vector<BenchRow> readBenchReport(std::string_view pasted)
{
    const std::string report = withPlainSpacing(pasted);
    std::vector<Record> records = tableRecords(report);
    if (contains(report, "\"avg_ts\":") || records.empty())
        records = jsonRecords(report);
    const Cells announced = announcedGpus(report);
    std::vector<BenchRow> rows;
    for (const Record& record : records) {
        if (const auto row = rowOf(record, announced))
            rows.push_back(*row);
    }
    if (rows.empty())
        throw Error(Fault::BenchWithoutTests);
    return rows;
}

bool isBenchReport(std::string_view text)
{
    return contains(text, "avg_ts") || contains(withPlainSpacing(text), "t/s |");
}

} // namespace rigfit
