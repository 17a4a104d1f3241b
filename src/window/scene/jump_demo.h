#pragma once

#include "analysis/reach/reach.h"
#include "window/scene/canvas.h"

namespace jumplab {

// A ghost that makes one jump, again and again.
class JumpDemo {
 public:
  JumpDemo(std::shared_ptr<const Course> course, const Jump& jump);

  void advance(double seconds) { seconds_ += seconds; }
  void draw(Canvas& canvas) const;
  bool shows(const Jump& jump) const { return jump.path == path_; }
  // Where the ghost goes.
  std::vector<Vec2> flight() const;
  const Course& course() const { return *course_; }

 private:
  struct Frame {
    Vec2 position;
    double time = 0;
    Input input;
  };

  std::shared_ptr<const Course> course_;
  std::vector<Vec2> path_;
  std::vector<Frame> frames_;
  double seconds_ = 0;
};

}  // namespace jumplab
