// Runs a model's file for Assay, which may end this process at any time: assay-model FILE DEVICE CHOICES.

#include "subject/modelserver.h"

int main(int count, char** words)
{
    return count == 4 ? assay::serveModel(words[1], words[2], words[3]) : 2;
}
