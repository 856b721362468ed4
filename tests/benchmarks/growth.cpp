#include "app/common/catalogue/catalogue.h"
#include "core/advice/modelsearch.h"
#include "core/advice/rigsearch.h"
#include "tests/benchmarks/inputs.h"
#include "tests/benchmarks/processes.h"
#include "tests/benchmarks/timing.h"

namespace rigfit::benchmarks {
namespace {

struct Expense {
    double milliseconds;
    double mib;
};

/// `expenseAt(n)` is for an input of n times the smaller size.
void compareTenfold(const char* what, const std::function<Expense(int)>& expenseAt)
{
    const Expense one = expenseAt(1);
    const Expense ten = expenseAt(10);
    printRow({what, figure(one.milliseconds), figure(ten.milliseconds), ratio(ten.milliseconds, one.milliseconds),
              figure(one.mib, "MiB"), figure(ten.mib, "MiB"), ratio(ten.mib, one.mib)});
}

/// The memory is what the result and its sizer hold.
template <typename Search>
Expense expenseOfSearch(Search search)
{
    const auto once = [&] {
        Sizer sizer;
        search(sizer);
    };
    const double time = medians(7, {once}).front();
    const double before = heapMib();
    Sizer sizer;
    const auto found = search(sizer);
    return {time, heapMib() - before};
}

Expense expenseOf(const Process& process)
{
    return {medians(3, {process}).front(), process.peakResidentMib()};
}

template <typename Item>
std::vector<std::shared_ptr<const Item>> copies(const std::vector<std::shared_ptr<const Item>>& items, int times)
{
    std::vector<std::shared_ptr<const Item>> all;
    for (int copy = 0; copy < times; ++copy)
        std::ranges::transform(items, std::back_inserter(all),
                               [](const auto& item) { return std::make_shared<const Item>(*item); });
    return all;
}

} // namespace

void measureGrowth()
{
    const Catalogue catalogue;
    const Scenario scenario = fixtures::scenarioOf(catalogue.findModel("gpt-oss-120b"),
                                                   {catalogue.gpuNamed("rtx-4060-ti-16gb")}, "MXFP4_MOE");
    printHeading({"Input", "Time", "Tenfold", "Ratio", "Memory", "Tenfold", "Ratio"});
    compareTenfold("The devices, in a rig search", [&](int times) {
        const auto devices = copies(catalogue.devices(), times);
        return expenseOfSearch(
            [&](Sizer& sizer) { return adviseRigs({scenario}, devices, catalogue.market(), sizer); });
    });
    compareTenfold("The models, in a model search", [&](int times) {
        const auto models = copies(catalogue.models(), times);
        return expenseOfSearch([&](Sizer& sizer) { return modelsFor(scenario, models, sizer); });
    });
    const auto withLibrary = [](const char* line) {
        return [line](int times) {
            const fixtures::Home home;
            writeLibrary(home, Count{100} * times);
            return expenseOf(Process(home, line));
        };
    };
    const char* modelsTab = "rigfit-benchmark --my-models";
    compareTenfold("A library of 100 models and 100 measurements, in `estimate`", withLibrary("rigfit-cli estimate"));
    compareTenfold("The same, under My models", withLibrary(modelsTab));
    compareTenfold("A benchmark of 200 rows, in `calibrate --save`", [](int times) {
        const fixtures::Home home;
        const QString table = home.write("bench.md", benchTable(Count{200} * times));
        return expenseOf(Process(home, "rigfit-cli calibrate --save --bench " + table));
    });
    compareTenfold("500 GGUF files on disk, under My models", [&](int times) {
        const fixtures::Home home;
        writeModelsOnDisk(home, Count{500} * times);
        return expenseOf(Process(home, modelsTab));
    });
}

} // namespace rigfit::benchmarks
