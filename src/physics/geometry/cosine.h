#pragma once

namespace jumplab {

// The cosine of an angle given in whole turns. Maths libraries differ in the last bit; this
// gives the same bits everywhere, and is exact at each quarter turn.
double cos_of_turns(double turns);

inline double sin_of_turns(double turns) {
  return cos_of_turns(turns - 0.25);
}

}  // namespace jumplab
