#include "app/fit/regression.h"

#include <algorithm>
#include <cmath>

namespace rigfit {
namespace {

constexpr int rounds = 40;
constexpr double noise = 0.15; // the scale of the Cauchy loss, in the logarithm of the time
constexpr double commonStiffness = 1;
constexpr double platformStiffness = 10;
constexpr double longestStep = 0.5;

using Vector = std::vector<double>;

/// Gaussian elimination. The matrix is positive definite, so it needs no pivoting.
Vector solve(std::vector<Vector> matrix, Vector right)
{
    const std::size_t size = right.size();
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t row = pivot + 1; row < size; ++row) {
            const double factor = matrix[row][pivot] / matrix[pivot][pivot];
            for (std::size_t column = pivot; column < size; ++column)
                matrix[row][column] -= factor * matrix[pivot][column];
            right[row] -= factor * right[pivot];
        }
    }
    for (std::size_t row = size; row-- > 0;) {
        for (std::size_t column = row + 1; column < size; ++column)
            right[row] -= matrix[row][column] * right[column];
        right[row] /= matrix[row][row];
    }
    return right;
}

/// The unknowns are logarithms: each platform's factors, and then the common ones.
class Fit {
public:
    Fit(std::span<const double> prior, std::size_t platforms)
        : m_prior(prior), m_common(platforms * prior.size()), m_logs(m_common + prior.size())
    {
    }

    Vector constantsOf(std::size_t platform) const
    {
        Vector constants(m_prior.size());
        for (std::size_t term = 0; term < constants.size(); ++term)
            constants[term] =
                m_prior[term] * std::exp(m_logs[m_common + term] + m_logs[platform * m_prior.size() + term]);
        return constants;
    }

    /// One round of reweighted Gauss-Newton.
    void improve(std::span<const Sample> samples)
    {
        std::vector<Vector> normal(m_logs.size(), Vector(m_logs.size()));
        Vector gradient(m_logs.size());
        for (std::size_t index = 0; index < m_logs.size(); ++index) {
            normal[index][index] = index < m_common ? platformStiffness : commonStiffness;
            gradient[index] = -normal[index][index] * m_logs[index];
        }
        for (const Sample& sample : samples)
            add(sample, normal, gradient);
        const Vector step = solve(std::move(normal), std::move(gradient));
        for (std::size_t index = 0; index < m_logs.size(); ++index)
            m_logs[index] += std::clamp(step[index], -longestStep, longestStep);
    }

private:
    void add(const Sample& sample, std::vector<Vector>& normal, Vector& gradient) const
    {
        const Vector constants = constantsOf(sample.platform);
        std::vector<std::pair<std::size_t, double>> parts;
        double predicted = sample.floor;
        for (std::size_t term = 0; term < constants.size(); ++term) {
            const double seconds = constants[term] * sample.terms[term];
            predicted += seconds;
            if (seconds > 0)
                parts.insert(parts.end(),
                             {{sample.platform * constants.size() + term, seconds}, {m_common + term, seconds}});
        }
        const double residual = std::log(sample.seconds / predicted);
        const double weight = sample.weight / (noise * noise + residual * residual);
        for (const auto& [row, rowSeconds] : parts) {
            gradient[row] += weight * residual * rowSeconds / predicted;
            for (const auto& [column, columnSeconds] : parts)
                normal[row][column] += weight * rowSeconds * columnSeconds / (predicted * predicted);
        }
    }

    std::span<const double> m_prior;
    std::size_t m_common;
    Vector m_logs;
};

} // namespace

std::vector<Vector> fitConstants(std::span<const Sample> samples, std::span<const double> prior, std::size_t platforms)
{
    Fit fit(prior, platforms);
    for (int round = 0; round < rounds; ++round)
        fit.improve(samples);
    std::vector<Vector> constants(platforms);
    for (std::size_t platform = 0; platform < platforms; ++platform)
        constants[platform] = fit.constantsOf(platform);
    return constants;
}

} // namespace rigfit
