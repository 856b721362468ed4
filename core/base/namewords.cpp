#include "core/base/namewords.h"

#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace rigfit {
namespace {

/// Replaced in this order, so a longer one comes before any that it holds.
constexpr auto synonyms = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"通义千问", " qwen "},
    {"千问", " qwen "},
    {"通义", " qwen "},
    {"深度求索", " deepseek "},
    {"智谱", " glm "},
    {"混元", " hunyuan "},
    {"文心一言", " ernie "},
    {"文心", " ernie "},
    {"月之暗面", " kimi "},
    {"小米", " mimo "},
    {"稀宇", " minimax "},
    {"阶跃星辰", " step "},
    {"阶跃", " step "},
    {"百灵", " ling "},
    {"书生", " internlm "},
    {"面壁", " minicpm "},
    {"南北阁", " nanbeige "},
    {"字节", " bytedance "},
    {"谷歌", " google "},
    {"微软", " microsoft "},
    {"腾讯", " tencent "},
    {"百度", " baidu "},
    {"华为", " huawei "},
    {"昇腾", " ascend "},
    {"升腾", " ascend "},
    {"英伟达", " nvidia "},
    {"英特尔", " intel "},
    {"锐炫", " arc "},
    {"锐龙", " ryzen "},
    {"苹果", " apple "},
    {"摩尔线程", " moore threads "},
    {"笔记本", " laptop "},
    {"移动版", " laptop "},
    {"魔改", " modified "},
    {"显卡", " gpu "},
    {"蒸馏", " distill "},
    {"a+", "a plus "}, // Command A is another model
    {"notebook", "laptop"},
    {"mobile", "laptop"},
    {"cores", "core"},
    {"gib", "gb"},
    {"float", "f"},
    {"fp16", "f16"},
    {"fp32", "f32"},
    {"(tm)", " "},
    {"(r)", " "},
    {"™", " "},
    {"®", " "},
    {"\u3000", " "},
    {"\u00a0", " "},
    {"\u2010", " "},
    {"\u2011", " "},
    {"–", " "},
    {"—", " "},
    {"×", "x"},
    {"。", "."},
});

constexpr bool isLatin(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

/// U+FF01 to U+FF5E are ASCII's printable characters at full width, as a Chinese keyboard types them.
std::string atHalfWidth(std::string_view text)
{
    std::string narrow;
    while (!text.empty()) {
        const bool isLow = text.starts_with("\xEF\xBC");
        const bool isWide = text.size() >= 3 && (isLow || text.starts_with("\xEF\xBD"));
        narrow += isWide ? static_cast<char>((text[2] & 0x3F) + (isLow ? 0x20 : 0x60)) : text.front();
        text.remove_prefix(isWide ? 3 : 1);
    }
    return narrow;
}

} // namespace

std::string foldedName(std::string_view name)
{
    std::string text = ' ' + lowerCased(atHalfWidth(name)) + ' ';
    for (const auto& [from, to] : synonyms) {
        for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
            text.replace(at, from.size(), to);
    }
    std::string folded;
    for (std::size_t at = 1; at + 1 < text.size(); ++at) {
        const char letter = text[at];
        const bool followsDigit = isDigit(text[at - 1]);
        const bool isKept = isLatin(letter) || isDigit(letter) || static_cast<unsigned char>(letter) >= 0x80 ||
                            letter == '(' || (letter == '.' && followsDigit && isDigit(text[at + 1]));
        folded += isKept ? letter : ' ';
        if (letter == 'g' && followsDigit && !isLatin(text[at + 1])) // 16G
            folded += 'b';
    }
    return folded;
}

std::vector<std::string> nameWords(std::string_view folded)
{
    std::vector<std::string> words;
    for (std::size_t at = 0; at < folded.size(); ++at) {
        if (contains(" (", folded.substr(at, 1)))
            continue;
        const bool isUnit = !words.empty() && isDigit(words.back().back()) &&
                            (folded.substr(at).starts_with("gb") || folded.substr(at).starts_with("core")) &&
                            isDigit(words.back().front());
        // One letter and its number stay together, or an A16 would be any A card with 16 GB.
        const bool startsNumber = isDigit(folded[at]) && at >= 2 && isLatin(folded[at - 1]) && isLatin(folded[at - 2]);
        if (at == 0 || startsNumber || (contains(" (", folded.substr(at - 1, 1)) && !isUnit))
            words.emplace_back();
        words.back() += folded[at];
    }
    return words;
}

std::string joinedName(std::string_view folded)
{
    std::string joined;
    bool isParted = false;
    for (const char letter : folded) {
        const bool parts = letter == ' ' || letter == '(';
        if (isParted && isDigit(letter) && !joined.empty() && isDigit(joined.back()))
            joined += ' ';
        if (!parts)
            joined += letter;
        isParted = parts;
    }
    return joined;
}

bool holdsWords(std::string_view name, std::span<const std::string> words)
{
    const std::string joined = words.empty() ? std::string() : joinedName(foldedName(name));
    return std::ranges::all_of(words, [&](const std::string& word) { return contains(joined, word); });
}

} // namespace rigfit
