package player

import (
	"math"

	"instancinglab/internal/lab"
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

func (c *clock) advance(now float64, values param.Values) {
	if c.running {
		step := min((now-c.last)/1000, longestStep)
		if lab.Moves(values) {
			c.seconds += step
		}
		if values.On("rotate") {
			c.spin = math.Mod(c.spin+step*degreesPerSecond, 360)
		}
	}
	c.last, c.running = now, true
}

// read gives the time and the camera's spin, both fixed by the time setting if
// there is one.
func (c *clock) read(values param.Values) (seconds, spin float64) {
	frozen := values["time"]
	switch {
	case !frozen.Numeric:
		return c.seconds, c.spin
	case values.On("rotate"):
		return frozen.Number, math.Mod(frozen.Number*degreesPerSecond, 360)
	default:
		return frozen.Number, 0
	}
}

// inMotion reports whether the settings ask for animation.
func inMotion(values param.Values) bool {
	return !values["time"].Numeric && (values.On("rotate") || lab.Moves(values))
}
