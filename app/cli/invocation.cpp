#include "app/cli/invocation.h"

#include "app/common/catalogue/marketjson.h"
#include "app/common/system/folders.h"
#include "app/common/tables/tabletext.h"
#include "app/common/wording/optionvalues.h"
#include "app/common/wording/problems.h"
#include "app/common/wording/tr.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"

#include <QRegularExpression>
#include <nlohmann/json.hpp>

namespace rigfit {

Invocation::Invocation(QStringList arguments, const QString& description)
    : CommandLine(std::move(arguments), description), store(dataFolder(), catalogue, sizer)
{
    addOption("json", "", Tr::tr("Print JSON, which is the same in every language."));
}

void Invocation::takesTableFormats()
{
    m_takesTables = true;
    addOption("format", "text|json|csv|markdown", Tr::tr("How to print the table."));
    addOption("csv", "", Tr::tr("The same as --format csv."));
}

void Invocation::takesPrices()
{
    addOption("currency", "CODE", Tr::tr("The currency of all prices. By default, the one chosen in the window."));
    addOption("usd-rate", "N", Tr::tr("What one US dollar is in that currency."));
    addOption("part-price", "KEY=PRICE",
              Tr::tr("Your own price for a part, such as rtx-3090=900. Repeat it for several."));
    addOption("new", "", Tr::tr("Use new prices only, never second-hand ones."));
}

Format Invocation::format() const
{
    return {unit().value_or(SizeUnit::GiB)};
}

Invocation::Output Invocation::outputFormat() const
{
    constexpr Names<Output, 4> names{{"text", "json", "csv", "markdown"}};
    if (isSet("json"))
        return Output::AsJson;
    if (!m_takesTables)
        return Output::Text;
    return isSet("csv") ? Output::Csv : names.parse("--format", value("format").value_or("text"));
}

bool Invocation::wantsJson() const
{
    return outputFormat() == Output::AsJson;
}

const Library& Invocation::library()
{
    if (!m_library) {
        try {
            m_library = store.load();
            if (!m_library->unread.isEmpty())
                warn(describe(m_library->unread));
        } catch (const Error& error) {
            warn(describe(error));
            m_library.emplace();
        }
    }
    return *m_library;
}

Prices Invocation::prices()
{
    Prices prices = library().pricesIn(qs(value("currency").value_or(library().currency)).toUpper().toStdString());
    prices.newOnly = isSet("new");
    if (const auto rate = value("usd-rate"))
        prices.perUsd = amountFrom("--usd-rate", *rate, limits::leastRate, limits::rate);
    for (const std::string& given : values("part-price")) {
        const std::size_t sign = given.rfind('=');
        if (sign == std::string::npos)
            throw Error(Fault::NotANumber, {"--part-price", given, "rtx-3090=900"});
        const std::string key = priceKeyNamed(given.substr(0, sign), catalogue);
        setOwnPrice(prices, key, amountFrom("--part-price", given.substr(sign + 1), 0, limits::price));
    }
    return prices;
}

Document Invocation::document(ScenarioOptions& options)
{
    Document document = options.read(catalogue, library(), sizer);
    if (!document.unread.isEmpty() && !m_warnings.contains(describe(document.unread)))
        warn(describe(document.unread));
    for (const Note& note : options.commandNotes())
        warn(describe(note));
    return document;
}

Audience Invocation::audience() const
{
    return outputFormat() == Output::Csv ? Audience::Anyone : Audience::Readers;
}

void Invocation::print(const QString& line)
{
    // A name from a file must not reach the terminal as an escape sequence.
    QString plain = line;
    std::ranges::replace_if(plain, [](QChar letter) { return isControl(letter) && letter != u'\n'; }, u' ');
    m_output += plain.toUtf8() + '\n';
}

void Invocation::print(const Json& json)
{
    m_output += QByteArray::fromStdString(printJson(json)) + '\n';
}

void Invocation::printObject(const std::function<void(JsonWriter&)>& writeMembers)
{
    JsonWriter out;
    out.object([&] { writeMembers(out); });
    m_output.append(out.take()).append('\n');
}

void Invocation::printRows(std::size_t count, const std::function<void(JsonWriter&, std::size_t)>& writeMembers)
{
    const std::vector<std::string> rows = madeInParallel(count, [&](std::size_t index) {
        JsonWriter out(1);
        out.object([&] { writeMembers(out, index); });
        return out.take();
    });
    m_output.reserve(m_output.size() + (rows.empty() ? 0 : std::ssize(rows) * std::ssize(rows.front()) * 5 / 4));
    m_output += '[';
    for (const std::string& row : rows)
        m_output.append(&row == rows.data() ? "\n  " : ",\n  ").append(row);
    m_output += rows.empty() ? "]\n" : "\n]\n";
}

void Invocation::print(const Table& table)
{
    const Output output = outputFormat();
    if (output == Output::Csv)
        m_output += toCsv(table);
    else
        print((output == Output::Markdown ? toMarkdown(table) : toPlainText(table)).chopped(1));
}

void Invocation::warn(const QString& line)
{
    m_warnings << line;
}

} // namespace rigfit
