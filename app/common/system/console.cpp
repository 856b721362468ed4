#include "app/common/system/console.h"

#ifdef Q_OS_WIN
#include <QString>
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#endif

namespace rigfit {

#ifdef Q_OS_WIN

namespace {

HANDLE handleOf(Stream stream)
{
    const HANDLE given = GetStdHandle(stream == Stream::Output ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
    if (GetFileType(given) != FILE_TYPE_UNKNOWN)
        return given;
    // A program with a window starts with no console, and borrows that of whatever started it.
    AttachConsole(ATTACH_PARENT_PROCESS);
    static const HANDLE console =
        CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_WRITE, nullptr, OPEN_EXISTING, 0, nullptr);
    return console;
}

} // namespace

bool writeTo(Stream stream, const QByteArray& utf8)
{
    const HANDLE handle = handleOf(stream);
    DWORD written = 0;
    if (DWORD mode = 0; GetConsoleMode(handle, &mode) == 0)
        return WriteFile(handle, utf8.constData(), static_cast<DWORD>(utf8.size()), &written, nullptr) != 0;
    // A console would read bytes in its own code page.
    const QString text = QString::fromUtf8(utf8);
    return WriteConsoleW(handle, text.utf16(), static_cast<DWORD>(text.size()), &written, nullptr) != 0;
}

std::FILE* standardInput()
{
    _setmode(_fileno(stdin), _O_BINARY);
    return stdin;
}

#else

bool writeTo(Stream stream, const QByteArray& utf8)
{
    std::FILE* const file = stream == Stream::Output ? stdout : stderr;
    return std::fwrite(utf8.constData(), 1, utf8.size(), file) == static_cast<std::size_t>(utf8.size()) &&
           std::fflush(file) == 0;
}

std::FILE* standardInput()
{
    return stdin;
}

#endif

} // namespace rigfit
