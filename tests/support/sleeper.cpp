// Stands in for a system's program that never answers.
#include <thread>

int main()
{
    std::this_thread::sleep_for(std::chrono::minutes(10));
}
