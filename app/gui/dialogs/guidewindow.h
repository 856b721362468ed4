#pragma once

#include <QDialog>

class QTextBrowser;

namespace rigfit {

/// The manual, which is built into the program. Only a click on a link to the web leaves it.
class GuideWindow : public QDialog {
public:
    /// Opens it beside the window, or raises the one that is open.
    static void showFor(QWidget* window);

private:
    explicit GuideWindow(QWidget* parent);
    void follow(const QUrl& link);
    void showPage(const QUrl& page);

    QTextBrowser* m_page;
};

} // namespace rigfit
