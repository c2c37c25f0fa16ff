package player

import (
	"math"
	"slices"

	"instancinglab/internal/param"
)

const (
	degreesPerSecond = 1.5
	// longestStep, in seconds, keeps a stall from becoming a jump.
	longestStep = 0.3
)

// clock runs only while frames are being animated, so a picture that is paused,
// hidden or off screen resumes where it was.
type clock struct {
	seconds, spin float64
	// last is when it last advanced, in milliseconds.
	last    float64
	running bool
}

func (c *clock) pause() { c.running = false }

func (c *clock) advance(now float64, s *settings) {
	if c.running {
		step := min((now-c.last)/1000, longestStep)
		if s.moves() {
			c.seconds += step
		}
		if s.rotates() {
			c.spin = math.Mod(c.spin+step*degreesPerSecond, 360)
		}
	}
	c.last, c.running = now, true
}

// read gives the time and the camera's spin, both fixed by the time setting if
// there is one.
func (c *clock) read(s *settings) (seconds, spin float64) {
	frozen := s.values["time"]
	switch {
	case !frozen.Numeric:
		return c.seconds, c.spin
	case s.rotates():
		return frozen.Number, math.Mod(frozen.Number*degreesPerSecond, 360)
	default:
		return frozen.Number, 0
	}
}

func (s *settings) rotates() bool { return s.values.On(s.keyOf(param.Rotate)) }

// moves reports whether anything but auto-rotation changes with time.
func (s *settings) moves() bool {
	return slices.ContainsFunc(s.declared, func(setting param.Setting) bool {
		return setting.Role != param.Rotate && setting.Moves(s.values)
	})
}

// startedMoving reports whether a setting asks for motion that did not before.
func (s *settings) startedMoving(before param.Values) bool {
	return slices.ContainsFunc(s.declared, func(setting param.Setting) bool {
		return setting.Moves(s.values) && !setting.Moves(before)
	})
}

// inMotion reports whether the settings ask for animation.
func (s *settings) inMotion() bool { return !s.values["time"].Numeric && (s.rotates() || s.moves()) }
