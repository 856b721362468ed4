#pragma once

#include "core/base/json.h"
#include "core/base/units.h"

#include <concepts>
#include <string>

namespace rigfit {

/// Writes JSON as printJson() lays it out, but with no tree, which for the megabytes of a search would take longer to
/// make and to free than the search does. Inside an object, a key comes before each value.
class JsonWriter {
public:
    /// `depth` is the number of lists and objects that the text will stand in.
    explicit JsonWriter(std::size_t depth = 0) : m_depth(depth) {}

    /// One of the program's own, which needs no escapes.
    JsonWriter& key(std::string_view name);

    void value(std::string_view text);
    void value(double number);
    void value(std::same_as<Json> auto const& json) { tree(json); }
    void value(std::same_as<bool> auto truth) { literal(truth ? "true" : "false"); }
    template <std::integral Whole>
        requires(!std::same_as<Whole, bool>)
    void value(Whole number)
    {
        whole(static_cast<Count>(number));
    }
    template <typename Unit>
    void value(Quantity<Unit> amount)
    {
        whole(amount.count());
    }

    void member(std::string_view name, const auto& content) { key(name).value(content); }
    /// Those of `object`, if it is one.
    void members(const Json& object);

    /// What `fill()` writes.
    void object(const auto& fill)
    {
        open('{');
        fill();
        close('}');
    }
    void list(const auto& fill)
    {
        open('[');
        fill();
        close(']');
    }
    /// A list with an object for each item, which `fill(item)` fills.
    void objects(const auto& items, const auto& fill)
    {
        list([&] {
            for (const auto& item : items)
                object([&] { fill(item); });
        });
    }

    std::string take() { return std::move(m_text); }

private:
    void tree(const Json& json);
    void whole(Count number);
    void literal(std::string_view text);
    void open(char bracket);
    void close(char bracket);
    void startValue();
    void startLine();

    std::string m_text;
    std::size_t m_depth;
    bool m_followsKey = true; ///< or starts the text
    bool m_followsValue = false;
};

} // namespace rigfit
