#pragma once

#include <nlohmann/json.hpp>

#include <optional>

/// An empty optional is stored as null.
template <typename Value> struct nlohmann::adl_serializer<std::optional<Value>> {
    // NOLINTBEGIN(readability-identifier-naming): the library looks these names up.
    static void to_json(json& json, const std::optional<Value>& value)
    {
        json = value ? nlohmann::json(*value) : nlohmann::json();
    }
    static void from_json(const json& json, std::optional<Value>& value)
    {
        value = json.is_null() ? std::nullopt : std::optional(json.get<Value>());
    }
    // NOLINTEND(readability-identifier-naming)
};
