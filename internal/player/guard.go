package player

import "math"

const (
	// Frames up to animateMs animate; those up to patienceMs are drawn on demand.
	animateMs  = 250
	patienceMs = 2000
	// A count that has to be lowered aims below the limit, so that noise does not
	// push it back over.
	aimShare = 0.68
	// maxStep is how many times heavier than any measured frame the next may be.
	maxStep      = 8
	defaultProbe = 256
)

// guard predicts a frame's cost from lighter ones before drawing it. Two GPU
// resets make Chromium block WebGL for the whole host site, so no device may be
// handed a frame of unknown weight.
type guard struct {
	// probe is a count that any device can draw.
	probe int
	// The first frame after a restart includes compiling shaders, and is not
	// measured.
	warm bool
	// The heaviest recent frame, and the cheapest ever: the cost of the backdrop.
	count      int
	ms, baseMs float64
	measured   int
	// slow means that frames are too long to animate.
	slow bool

	request request
	// held is the count that the guard has settled on, or 0 while it works up.
	held int
	// heldPredictionMs is for the count asked. It is fixed on settling, so that
	// the figure shown does not flicker.
	heldPredictionMs float64
	waived           bool
}

type request struct {
	count int
	// given is false for a default, which is lowered until it animates.
	given bool
}

func (g *guard) restart() { *g = guard{probe: g.probe} }

func (g *guard) waive() { g.held, g.waived = g.request.count, true }

func (g *guard) limits() (limitMs, aimMs float64) {
	limitMs = animateMs
	if g.request.given {
		limitMs = patienceMs
	}
	if g.baseMs > 0.8*limitMs {
		// Even an empty belt would be too slow, so it may as well have some rocks.
		return 2 * g.baseMs, 1.5 * g.baseMs
	}
	return limitMs, max(aimShare*limitMs, (g.baseMs+limitMs)/2)
}

// perInstance leans toward caution, by counting part of the backdrop's cost as
// the instances'.
func (g *guard) perInstance() (fixedMs, eachMs float64) {
	fixedMs = 0.8 * g.baseMs
	return fixedMs, (g.ms - fixedMs) / float64(g.count)
}

// predict is a frame's time in milliseconds, or 0 if nothing is known yet.
func (g *guard) predict(count int) float64 {
	if g.count == 0 {
		return 0
	}
	fixed, each := g.perInstance()
	return fixed + each*float64(count)
}

// next gives the count to draw now, and the one that it is heading for.
func (g *guard) next(asked request) (count, target int) {
	if asked != g.request {
		g.request, g.held, g.waived = asked, 0, false
	}
	if asked.count <= g.probe {
		g.held = asked.count
	}
	if g.held > 0 {
		return g.held, g.held
	}
	// A page that is still loading slows any frame, so a slow probe is repeated.
	if g.count == 0 || g.measured < 3 && g.baseMs > animateMs/2 && g.count == g.probe {
		return g.probe, asked.count
	}

	target = asked.count
	if limit, aim := g.limits(); g.predict(asked.count) > limit {
		fixed, each := g.perInstance()
		target = max(twoDigits((aim-fixed)/each), g.probe)
	}
	count = min(target, maxStep*max(g.count, g.probe))
	switch ratio := float64(count) / float64(g.count); {
	case count == asked.count || ratio < 0.75:
		g.held = count
	case ratio < 1.3 && g.count < asked.count:
		// Too little to gain for another long frame.
		g.held = g.count
	default:
		return count, target
	}
	g.heldPredictionMs = g.predict(asked.count)
	return g.held, g.held
}

// observe takes the time of a finished frame.
func (g *guard) observe(count int, ms float64) {
	if !g.warm {
		g.warm = true
		return
	}
	g.measured++
	// A clock with coarse steps can read zero.
	ms = max(ms, 0.5)
	// One slow frame may be the machine's fault; two in a row are the scene's.
	sustained := min(ms, g.predict(count))
	g.slow = sustained > animateMs || ms > patienceMs || g.slow && ms > 0.8*animateMs
	if limit, _ := g.limits(); sustained > limit && !g.waived {
		// A default is about to be lowered, and gets another chance to animate.
		g.held, g.slow = 0, g.slow && (g.request.given || count <= g.probe)
	}
	if g.count == 0 || ms < g.baseMs {
		g.baseMs = ms
	}
	// A much lighter frame says less about heavy ones than a heavy one did.
	if 2*count >= g.count || ms > g.ms {
		g.count, g.ms = count, ms
	}
}

// twoDigits rounds down to a number that looks chosen, such as 2,300.
func twoDigits(value float64) int {
	unit := math.Pow10(max(int(math.Log10(max(value, 1)))-1, 0))
	return int(math.Floor(value/unit) * unit)
}
