package player

import (
	"cmp"
	"math"
)

const (
	// Frames up to animateMs animate; those up to patienceMs are drawn on demand.
	// One or the other is the limit, for a default count or a given one.
	animateMs  = 250
	patienceMs = 2000
	// A count that has to be lowered aims at aimShare of the limit.
	aimShare = 0.8
	// riskShare is how far past animateMs a frame of unknown cost could go.
	riskShare = 1.8
	// A lowered count stays while the ideal one is within steadyShare of it. The whole
	// count is taken up once the ideal is enterShare of it, and kept down to keepShare.
	steadyShare = 0.12
	enterShare  = 0.9
	keepShare   = 0.83
	// changeDoubt is how wrong an estimate of work may be after a setting changes.
	changeDoubt = 4
	// A picture that rests held down is timed once more after recheckMs, in case
	// the machine was only busy, if its frame takes under recheckFrameMs.
	recheckMs      = 2000
	recheckFrameMs = 1000
	slowProbeMs    = 100
	defaultProbe   = 256
)

// guard picks each frame's count. Two GPU resets make Chromium block WebGL for
// the whole host site, so no device may be handed a frame of unknown weight.
type guard struct {
	// probe is a count that any device can draw.
	probe int
	costs costs
	// pixels is the size of the canvas that was measured.
	pixels int

	request request
	waived  bool
	// last is the last frame measured.
	last plan
	// held is the count last settled on, and lowered says that it was short of the request.
	held    int
	lowered bool
	// slow means that frames are too long to animate.
	slow      bool
	rechecked bool
	// heldMs is a frame of the count held, and statedMs one of the count asked, or 0.
	heldMs, statedMs float64
}

type request struct {
	count int
	// given is false for a default, which is lowered until it animates.
	given bool
}

// plan is a frame to draw.
type plan struct {
	// target is the count that count is on the way to.
	count, target int
	work          float64
	// final is set once no further frame is needed to settle the count.
	final bool
}

// scale weighs a frame of the present settings: see lab.Drawing's Work.
type scale func(count, target int) float64

func (g *guard) restart() { *g = guard{probe: g.probe, pixels: g.pixels} }

func (g *guard) waive() { g.waived = true }

// doubt says that a setting has changed what work costs.
func (g *guard) doubt() {
	g.costs.doubt(changeDoubt)
	g.waived = false
}

func (g *guard) resize(pixels int) {
	if pixels > 0 {
		g.costs.resize(float64(pixels) / float64(cmp.Or(g.pixels, pixels)))
		g.pixels = pixels
	}
}

func (g *guard) limits() (limitMs, aimMs float64) {
	limitMs, floorMs := float64(animateMs), g.costs.floorMs
	if g.request.given {
		limitMs = patienceMs
	}
	if floorMs > aimShare*limitMs {
		// Even an empty belt would be too slow, so it may as well have some rocks.
		return 2 * floorMs, 1.5 * floorMs
	}
	return limitMs, max(aimShare*limitMs, (floorMs+limitMs)/2)
}

// next plans a frame.
func (g *guard) next(asked request, weigh scale) plan {
	if asked != g.request {
		g.request, g.waived, g.lowered = asked, false, false
	}
	whole := plan{asked.count, asked.count, weigh(asked.count, asked.count), true}
	if asked.count <= g.probe || g.waived {
		return whole
	}
	// A page that is still loading slows any frame, so a slow probe is repeated.
	if len(g.costs.recent) == 0 || g.last.count == g.probe && g.costs.floorMs > slowProbeMs && !g.costs.confirmed {
		return plan{g.probe, asked.count, weigh(g.probe, asked.count), false}
	}

	next := whole
	if target := g.target(whole, weigh); target < asked.count {
		next = plan{target, target, weigh(target, target), true}
	}
	limitMs, _ := g.limits()
	reach := g.costs.reach(max(limitMs, min(riskShare*limitMs, patienceMs)))
	if next.work > reach && next.count > g.probe {
		next.count = g.largest(next.target, func(count int) bool { return weigh(count, next.target) <= reach })
		next.work, next.final = weigh(next.count, next.target), false
	}
	// The word of one slow frame is not enough to stop the climb.
	stops := next.target < asked.count && float64(next.count) <= (1+steadyShare)*float64(g.last.count)
	if stops && !g.costs.confirmed && g.last.target <= asked.count {
		if again := weigh(g.last.count, g.last.target); again <= reach {
			return plan{g.last.count, g.last.target, again, false}
		}
	}
	return next
}

// target is the count to settle on, for all that is known so far.
func (g *guard) target(whole plan, weigh scale) int {
	_, aimMs := g.limits()
	// Where cost flattens, a frame a little over the aim would lose most of its count.
	if g.costs.expected(whole.work) <= aimMs/enterShare {
		return whole.count
	}
	ideal := g.largest(whole.count, func(count int) bool { return g.costs.expected(weigh(count, count)) <= aimMs })
	if share := float64(ideal) / float64(whole.count); share >= enterShare || share >= keepShare && g.held == whole.count {
		return whole.count
	}
	near := func(count int, share float64) bool {
		return count < whole.count && math.Abs(float64(ideal-count)) < share*float64(count)
	}
	switch {
	case near(g.held, steadyShare):
		return g.held
	case near(g.last.target, steadyShare/2):
		return g.last.target
	}
	return min(max(twoDigits(ideal), g.probe), whole.count)
}

// largest finds, to within 2%, the largest count from the probe up to most that fits.
func (g *guard) largest(most int, fits func(count int) bool) int {
	low, high := float64(g.probe), float64(most)
	for high > 1.02*low {
		if middle := math.Sqrt(low * high); fits(int(middle)) {
			low = middle
		} else {
			high = middle
		}
	}
	return int(low)
}

// observe takes the time of a finished frame.
func (g *guard) observe(drawn plan, ms, clockStepMs float64) {
	g.last = drawn
	g.costs.add(drawn.work, ms, clockStepMs)
	if drawn.count <= g.probe {
		g.costs.raiseFloor()
	}
}

// settle says that a final plan is on screen.
func (g *guard) settle(final plan, wholeWork float64) {
	ms := g.costs.expected(final.work)
	slow := ms > patienceMs || ms > animateMs && g.costs.confirmed
	changed := final.count != g.held || slow != g.slow
	g.held, g.lowered, g.slow = final.count, final.count < g.request.count, slow
	g.rechecked = g.rechecked && !changed
	if slow {
		g.heldMs = ms
	}
	// A figure that followed every frame would flicker.
	if stated := g.costs.stated(wholeWork); changed || math.Abs(stated-g.statedMs) > steadyShare*stated {
		g.statedMs = stated
	}
}

// wantsRecheck reports whether a picture at rest should be timed once more.
func (g *guard) wantsRecheck(inMotion bool) bool {
	return (g.lowered || g.slow && inMotion) && !g.rechecked && g.costs.expected(g.last.work) < recheckFrameMs
}

// twoDigits rounds to a number that looks chosen, such as 2,300.
func twoDigits(count int) int {
	unit := math.Pow10(max(int(math.Log10(float64(max(count, 1))))-1, 0))
	return int(math.Round(float64(count)/unit) * unit)
}
