package player

import (
	"cmp"
	"math"
	"slices"
)

const (
	// rememberedFrames is how many measurements are kept.
	rememberedFrames = 8
	// Frames whose work is apartRatio apart tell the backdrop's cost from the instances'.
	apartRatio = 1.5
	// Until there are two such, guessedShare of a frame is put down to the backdrop.
	guessedShare = 0.8
	// Only trustedShare of the backdrop's cost is, which leans toward caution.
	trustedShare = 0.95
	// Two times agree if they are within agreeRatio.
	agreeRatio = 1.25
	// mostGrowth is how many times heavier than a measured frame the next may be.
	mostGrowth = 8
	// A time is stated only if it is within statedRatio of all that it could be.
	statedRatio = 1.8
)

// costs is what is known of a scene's frame times on this device. It rests on
// two facts. Stalls only ever add time, so the truth is a line that passes under
// the measurements. And time grows no faster than work, so a measured frame
// bounds a heavier one.
type costs struct {
	recent []sample
	// floorMs is where the line starts: the cost of a frame with no instances.
	// It is never above leastMs, the quickest frame of all.
	floorMs, leastMs float64
	// confirmed is set if the last frame agrees with the others, and so was no stall.
	confirmed bool
	// stepMs is the clock's.
	stepMs float64
}

type sample struct {
	work, ms float64
	// doubt is how many times dearer the scene may have become since; 0 if it is the same.
	doubt float64
}

// add takes a reading of a clock, which may be short by its step.
func (c *costs) add(work, ms, stepMs float64) {
	ms, c.stepMs = ms+stepMs, stepMs
	added := sample{work: max(work, 1), ms: ms}
	if len(c.recent) == 0 {
		c.floorMs, c.leastMs, c.confirmed = guessedShare*ms, ms, false
	} else {
		c.judge(added)
	}
	c.keepLast(rememberedFrames - 1)
	c.recent = append(c.recent, added)
	c.leastMs = min(c.leastMs, ms)
	c.fitFloor()
}

// judge sets a new frame against the earlier ones.
func (c *costs) judge(added sample) {
	surprises := func(s sample) bool { return s.ms > agreeRatio*c.expected(s.work) }
	// Frames that are mostly backdrop predict too loosely to vouch for a heavier one.
	heaviest := c.heaviest()
	foreseen := !surprises(added) && (added.work <= apartRatio*heaviest || c.expected(heaviest) >= 2*c.floorMs)
	c.confirmed = foreseen || slices.ContainsFunc(c.current(), added.repeats)
	// The same surprise twice in a row is the device's doing: it has slowed down.
	if last := c.recent[len(c.recent)-1]; added.repeats(last) && surprises(last) && surprises(added) {
		c.keepLast(1)
	}
}

func (s sample) repeats(earlier sample) bool {
	agree := func(a, b float64) bool { return a <= agreeRatio*b && b <= agreeRatio*a }
	return agree(s.work, earlier.work) && agree(s.ms, earlier.ms)
}

// fitFloor draws the line from the quickest frame, under all that are heavier.
func (c *costs) fitFloor() {
	quickest := slices.MinFunc(c.current(), func(a, b sample) int { return cmp.Compare(a.ms, b.ms) })
	slope := math.Inf(1)
	for _, s := range c.current() {
		if s.work >= apartRatio*quickest.work {
			slope = min(slope, (s.ms-quickest.ms+2*c.stepMs)/(s.work-quickest.work))
		}
	}
	if !math.IsInf(slope, 1) {
		c.floorMs = min(max(quickest.ms-slope*quickest.work, 0), c.leastMs)
	} else if c.floorMs > quickest.ms {
		c.floorMs = guessedShare * quickest.ms
	}
}

// raiseFloor says that the last frame had next to no instances.
func (c *costs) raiseFloor() {
	if c.confirmed {
		c.leastMs = c.expected(c.recent[len(c.recent)-1].work)
		c.floorMs = max(c.floorMs, guessedShare*c.leastMs)
	}
}

// resize says that the canvas has so many times the pixels. A frame's cost grows
// no faster, and the backdrop's about as fast.
func (c *costs) resize(times float64) {
	c.doubt(times)
	c.floorMs, c.leastMs = times*c.floorMs, times*c.leastMs
}

func (c *costs) keepLast(frames int) {
	c.recent = slices.Delete(c.recent, 0, max(len(c.recent)-frames, 0))
}

// doubt says that frames may now take up to so many times as long.
func (c *costs) doubt(times float64) {
	for index := range c.recent {
		c.recent[index].doubt = max(c.recent[index].doubt, 1) * max(times, 1)
	}
}

// current are the frames of the present scene or, until there is one, all of them.
func (c *costs) current() []sample {
	return c.recent[max(slices.IndexFunc(c.recent, func(s sample) bool { return s.doubt == 0 }), 0):]
}

func (c *costs) heaviest() (work float64) {
	for _, s := range c.current() {
		work = max(work, s.work)
	}
	return work
}

// expected is a frame's time if cost is linear in work, or 0 if nothing is known.
func (c *costs) expected(work float64) (ms float64) {
	for index, s := range c.current() {
		fixed := trustedShare * min(c.floorMs, s.ms)
		// The clock's error grows with the distance from what was measured.
		slack := 2 * c.stepMs * max(work/s.work-1, 0)
		if line := fixed + (s.ms-fixed)*work/s.work + slack; index == 0 || line < ms {
			ms = line
		}
	}
	return ms
}

// reach is the most work that is sure to take no longer than ms.
func (c *costs) reach(ms float64) (work float64) {
	for _, s := range c.recent {
		work = max(work, s.work*min(ms/s.ms, mostGrowth)/max(s.doubt, 1))
	}
	return work
}

// stated is a time to tell the reader, or 0. A frame heavier than any measured
// takes from the heaviest's time, if the cost flattens, up to what is expected.
func (c *costs) stated(work float64) float64 {
	least, most := c.expected(c.heaviest()), c.expected(work)
	if !c.confirmed || most > statedRatio*statedRatio*least {
		return 0
	}
	return min(most, statedRatio*least)
}
