#pragma once

#include <QLineEdit>

#include <optional>

namespace rigfit {

/// A number that may be left empty, typed with either decimal mark.
class NumberField : public QLineEdit {
    Q_OBJECT

public:
    explicit NumberField(const char* name, int digits = 7);

    /// Nothing if it is empty. Throws if it is no number from `least` to `most`.
    std::optional<double> value(double least, double most) const;
    void setValue(std::optional<double> value, int decimals = 3);
    QSize sizeHint() const override;

Q_SIGNALS:
    /// The user has changed it, and left it or pressed Enter.
    void committed();

private:
    int m_digits;
};

} // namespace rigfit
