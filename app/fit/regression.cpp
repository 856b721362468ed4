#include "app/fit/regression.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace rigfit {

namespace {

constexpr int mostRounds = 60;
constexpr double settled = 0.01;
constexpr double noise = 0.15; // the scale of the Cauchy loss, in the logarithm of the time
constexpr double commonStiffness = 3;
constexpr double platformStiffness = 20;
constexpr double longestStep = 0.5;

using Vector = std::vector<double>;
using Matrix = std::vector<Vector>;

/// Gaussian elimination. The matrix is positive definite, so it needs no pivoting, and most of it is 0.
Vector solve(Matrix matrix, Vector right)
{
    const std::size_t size = right.size();
    std::vector<std::size_t> filled;
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        filled.clear();
        for (std::size_t index = pivot + 1; index < size; ++index) {
            if (matrix[pivot][index] != 0)
                filled.push_back(index);
        }
        for (const std::size_t row : filled) {
            const double factor = matrix[row][pivot] / matrix[pivot][pivot];
            for (const std::size_t column : filled)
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

/// The normal equations of one platform's logarithms.
struct Equations {
    Vector constants;
    Matrix normal = Matrix(constants.size(), Vector(constants.size()));
    Vector gradient = Vector(constants.size());

    void add(const Sample& sample)
    {
        std::vector<std::pair<std::size_t, double>> parts;
        parts.reserve(constants.size());
        double predicted = sample.floor;
        for (std::size_t term = 0; term < constants.size(); ++term) {
            if (sample.terms[term] > 0)
                predicted += parts.emplace_back(term, constants[term] * sample.terms[term]).second;
        }
        const double residual = std::log(sample.seconds / predicted);
        const double weight = sample.weight / (noise * noise + residual * residual);
        for (const auto& [row, rowSeconds] : parts) {
            gradient[row] += weight * residual * rowSeconds / predicted;
            const double scale = weight * rowSeconds / (predicted * predicted);
            for (const auto& [column, columnSeconds] : parts)
                normal[row][column] += scale * columnSeconds;
        }
    }

    /// For unknowns that start at these two places, and that act only through their sum.
    void addTo(Matrix& allNormal, Vector& allGradient, std::size_t own, std::size_t common) const
    {
        for (const std::size_t top : {own, common}) {
            for (std::size_t row = 0; row < constants.size(); ++row) {
                allGradient[top + row] += gradient[row];
                for (std::size_t column = 0; column < constants.size(); ++column) {
                    allNormal[top + row][own + column] += normal[row][column];
                    allNormal[top + row][common + column] += normal[row][column];
                }
            }
        }
    }
};

} // namespace

Regression::Regression(std::vector<double> prior, std::size_t platforms)
    : m_prior(std::move(prior)), m_platforms(platforms), m_logs((platforms + 1) * m_prior.size())
{
}

void Regression::fit(std::span<const Sample> samples)
{
    for (int round = 0; round < mostRounds; ++round) {
        if (improve(samples) < settled)
            return;
    }
}

std::vector<double> Regression::constantsOf(std::size_t platform) const
{
    const std::size_t terms = m_prior.size();
    Vector constants(terms);
    for (std::size_t term = 0; term < terms; ++term)
        constants[term] =
            m_prior[term] * std::exp(m_logs[m_platforms * terms + term] + m_logs[platform * terms + term]);
    return constants;
}

double Regression::improve(std::span<const Sample> samples)
{
    const std::size_t common = m_platforms * m_prior.size();
    Matrix normal(m_logs.size(), Vector(m_logs.size()));
    Vector gradient(m_logs.size());
    for (std::size_t index = 0; index < m_logs.size(); ++index) {
        normal[index][index] = index < common ? platformStiffness : commonStiffness;
        gradient[index] = -normal[index][index] * m_logs[index];
    }
    for (std::size_t platform = 0; platform < m_platforms; ++platform) {
        Equations equations{constantsOf(platform)};
        for (const Sample& sample : samples) {
            if (sample.platform == platform)
                equations.add(sample);
        }
        equations.addTo(normal, gradient, platform * m_prior.size(), common);
    }
    const Vector step = solve(std::move(normal), std::move(gradient));
    double largest = 0;
    for (std::size_t index = 0; index < m_logs.size(); ++index) {
        m_logs[index] += std::clamp(step[index], -longestStep, longestStep);
        largest = std::max(largest, std::abs(step[index]));
    }
    return largest;
}

} // namespace rigfit
