#include <iostream>
#include <string>

std::string Judge(const std::string& text);

int main() { std::cout << Judge(std::string(81, '.')) << "\n"; }
