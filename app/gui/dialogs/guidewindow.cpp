#include "app/gui/dialogs/guidewindow.h"

#include "app/common/wording/tr.h"
#include "app/gui/style/icons.h"
#include "app/gui/style/spacing.h"
#include "app/gui/widgets/plainlabel.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDesktopServices>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace rigfit {
namespace {

/// What a link calls a heading. Qt's Markdown reader makes no anchors of them.
QString anchorOf(const QString& heading)
{
    static const QRegularExpression dropped(QStringLiteral(R"([^\w\- ])"));
    return heading.toLower().remove(dropped).replace(u' ', u'-');
}

} // namespace

void GuideWindow::showFor(QWidget* window)
{
    auto* guide = window->findChild<QDialog*>(QStringLiteral("guideWindow"));
    guide = guide ? guide : new GuideWindow(window);
    guide->show();
    guide->activateWindow();
}

GuideWindow::GuideWindow(QWidget* parent) : QDialog(parent), m_page(new QTextBrowser)
{
    setObjectName("guideWindow");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(Tr::tr("Guide"));
    resize(QSize(860, 900).boundedTo(parent->size()));
    m_page->setAccessibleName(windowTitle());
    m_page->setOpenLinks(false);
    m_page->document()->setDocumentMargin(space::section);

    auto* back = new QPushButton(icon("arrow-left"), Tr::tr("Back"));
    back->setAutoDefault(false);
    back->setEnabled(false);
    QLabel* note = noteLabel("guideLanguage");
    note->setText(QLocale().language() == QLocale::English ? QString() : Tr::tr("The guide is in English."));
    auto* row = new QHBoxLayout;
    row->addWidget(back);
    row->addWidget(note, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(row);
    column->addWidget(m_page);

    connect(back, &QPushButton::clicked, m_page, &QTextBrowser::backward);
    connect(m_page, &QTextBrowser::backwardAvailable, back, &QWidget::setEnabled);
    connect(m_page, &QTextBrowser::anchorClicked, this, &GuideWindow::follow);
    showPage(QUrl(QStringLiteral("qrc:/rigfit/docs/guide.md")));
    m_page->setFocus();
}

void GuideWindow::follow(const QUrl& link)
{
    const QUrl page = m_page->source().resolved(link);
    if (page.scheme() == u"https")
        QDesktopServices::openUrl(page);
    else if (QFileInfo(u':' + page.path()).isFile())
        showPage(page);
}

void GuideWindow::showPage(const QUrl& page)
{
    m_page->setSource(page, QTextDocument::MarkdownResource);
    const QTextDocument& text = *m_page->document();
    for (QTextBlock block = text.begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && anchorOf(block.text()) == page.fragment())
            m_page->verticalScrollBar()->setValue(qRound(text.documentLayout()->blockBoundingRect(block).top()));
    }
}

} // namespace rigfit
