#include "app/common/catalogue/qualityjson.h"

#include "app/common/catalogue/catalogue.h"
#include "core/base/fields.h"

#include <nlohmann/json.hpp>

namespace rigfit {
namespace {

QualityTable qualityTableFrom(const Fields& fields, const std::string& modelId)
{
    const std::string measure = fields.text("measure");
    QualityTable table{.modelId = modelId,
                       .modelName = fields.text("model_name"),
                       .subject = qualitySubjectNames.parse("subject", fields.text("subject")),
                       .measure = qualityMeasureNames.parse("measure", measure),
                       .author = fields.text("author"),
                       .dataSet = fields.text("data_set"),
                       .reference = fields.text("reference"),
                       .source = fields.text("source"),
                       .byPublisher = fields.flag("by_publisher"),
                       .secondHand = fields.flag("second_hand"),
                       .otherRevision = fields.flag("other_revision")};
    for (const Fields& row : fields.objects("rows")) {
        table.rows.push_back({.quant = row.text("quant"),
                              .value = row.number(measure.c_str(), 0, 1e9),
                              .publisher = row.text("publisher"),
                              .size = gibibytes(1).scaled(row.optionalNumber("gib", 0, 1e6).value_or(0)),
                              .bits = row.optionalNumber("bits", 0, 32).value_or(0),
                              .perplexity = row.optionalNumber("ppl", 1, 1e9),
                              .probabilityChange = row.optionalNumber("mean_dp", -100, 100),
                              .withImatrix = row.flag("imatrix")});
    }
    return table;
}

std::vector<QualityTable> ownQualityTables(const std::string& modelId)
{
    const std::string_view text = resourceText("quality/" + modelId + ".json");
    std::vector<QualityTable> tables;
    if (text.empty())
        return tables;
    const Json json = Json::parse(text);
    for (const Fields& fields : Fields(json).objects("tables"))
        tables.push_back(qualityTableFrom(fields, modelId));
    return tables;
}

} // namespace

std::vector<QualityTable> qualityTablesOf(const std::string& modelId)
{
    const std::string rankedModel = "llama-3-8b";
    std::vector<QualityTable> tables = modelId == rankedModel ? std::vector<QualityTable>() : ownQualityTables(modelId);
    tables.push_back(ownQualityTables(rankedModel).front());
    tables.back().ranksOthers = true;
    return tables;
}

} // namespace rigfit
