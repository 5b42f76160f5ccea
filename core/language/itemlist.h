#pragma once

#include "language/predicateparser.h"

namespace assay {

enum class Link { None, Comma, And, Or };

/// Takes ",", "and", ", or" and the like.
Link acceptLink(Cursor& cursor);

struct ListItem {
    Link link; ///< To the item before.
    Predicate predicate;
    Cursor begin;
    Cursor end;
    /// The word that joins the item's own parts, where no brackets enclose them.
    Link innerLink = Link::None;
};

/// Joins a list's items by the rules of docs/language.md. The result's `innerLink` says how.
ListItem combine(std::vector<ListItem> items);

} // namespace assay
