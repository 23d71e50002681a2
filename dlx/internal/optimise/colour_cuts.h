// Stands in for colours in the linear relaxation, which knows only items.
//
// Take an item with colours. For each colour, pick some item that has room for
// one option, and gather the options that have both. No two of all those
// options go together, so they can share a new secondary item: a clique cut.

#ifndef DLX_INTERNAL_OPTIMISE_COLOUR_CUTS_H_
#define DLX_INTERNAL_OPTIMISE_COLOUR_CUTS_H_

#include <span>

#include "dlx/internal/instance.h"
#include "dlx/internal/optimise/relaxation.h"

namespace gavotte::dlx::internal {

// The same items and options, less the entries that have a colour.
Instance WithoutColours(const Instance& instance);

// Adds to `rows` the cuts that the shares violate. Returns whether there are
// any.
bool AddColourCuts(const Instance& instance, std::span<const Share> shares,
                   Instance& rows);

}  // namespace gavotte::dlx::internal

#endif  // DLX_INTERNAL_OPTIMISE_COLOUR_CUTS_H_
