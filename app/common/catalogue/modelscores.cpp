#include "app/common/catalogue/modelscores.h"

#include "app/common/catalogue/catalogue.h"
#include "core/base/fields.h"

#include <nlohmann/json.hpp>

namespace rigfit {

ModelScores publishedScores()
{
    const Json json = Json::parse(resourceText("model-scores.json"));
    const Fields models(json);
    ModelScores scores;
    for (const std::string& id : models.keys()) {
        for (const Fields& score : models.objects(id.c_str()))
            scores[id].push_back({score.text("benchmark"), score.number("score", 0, 1e4), score.text("by"),
                                  score.text("date"), score.text("source")});
    }
    return scores;
}

} // namespace rigfit
