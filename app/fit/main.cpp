// Fits the time model to the published runs in resources/.
//   rigfit-fit            prints the errors with each author left out, as docs/accuracy.md has them
//   rigfit-fit --source   prints core/speed/fitted.cpp
#include "app/fit/errors.h"
#include "app/fit/source.h"

#include <iostream>

int main(int argc, char* argv[])
try {
    const bool printsSource = argc == 2 && argv[1] == std::string_view("--source");
    if (argc > 1 && !printsSource) {
        std::cerr << "Usage: rigfit-fit [--source]\n";
        return 2;
    }
    const rigfit::Catalogue catalogue;
    rigfit::Sizer sizer;
    const rigfit::Study result = rigfit::study(catalogue, sizer);
    if (printsSource)
        rigfit::printSource(std::cout, result.model);
    else
        rigfit::printErrors(std::cout, result);
    return 0;
} catch (const std::exception& error) {
    std::cerr << "rigfit-fit: " << error.what() << '\n';
    return 1;
}
