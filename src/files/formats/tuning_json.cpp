#include "files/formats/tuning_json.h"

#include "files/formats/tuning_file.h"
#include "physics/base/overloaded.h"

namespace jumplab {

JsonOutput json_value(const Parameter& parameter, const Value& value) {
  const auto points = [](const Curve& curve) {
    JsonOutput list = JsonOutput::array();
    for (const CurvePoint& point : curve.points) {
      list.push_back({json_number(point.time), json_number(point.strength)});
    }
    return list;
  };
  return std::visit(
      Overloaded{points, [](double number) { return json_number(number); },
                 [&](Choice choice) { return JsonOutput(parameter.choices[choice.index]); },
                 [](auto plain) { return JsonOutput(plain); }},
      value);
}

JsonOutput tuning_json(const Tuning& tuning) {
  JsonOutput json{{"format", tuning_format}};
  for (const Parameter& parameter : parameters()) {
    json[std::string(parameter.group())][std::string(parameter.name())] =
        json_value(parameter, parameter.get(tuning));
  }
  return json;
}

}  // namespace jumplab
