package player

import "math"

const (
	// Under quickMs, a frame may be submitted while the one before is still on the
	// GPU. Longer frames would gain little from that, and answer a drag later.
	quickMs = 34
	// An animation has a frame timed every timeEveryMs. The rest are looked for only
	// at animation frames, which costs no battery.
	timeEveryMs = 200
	// Timers come every millisecond at best, and every 30 in some browsers. So a timed frame
	// that is expected within closeUnderMs is polled without a pause, from closeMs
	// before it is due until closeMs after, unless timers prove fine enough for it.
	closeUnderMs = 100
	closeMs      = 25
	// Timers that are late by up to crowdedMs are waiting for a free core, which polling would only take from the frame.
	crowdedMs = 10
	// A time is rough if the frame could have ended this long before it was seen to.
	roughMs    = 2
	roughShare = 0.1
	// coarsestStepMs is the step of the coarsest clock that a browser has.
	coarsestStepMs = 100
)

// poll asks to be woken at whichever comes first.
const poll = WakeSoon | WakeNextFrame

// pace keeps the frames that the GPU is working on, and knows when to look for them.
type pace struct {
	// flights are oldest first, and two at most.
	flights []*flight
	// timedAt is when the last timed frame began, and landedAt when the last of any ended.
	timedAt, landedAt float64
	// stepMs is the least that the clock has been seen to move, and readAt its last reading.
	stepMs, readAt float64
}

// timing is a frame's life, in milliseconds on the page's clock.
type timing struct {
	startedAt, submittedAt float64
	// busyAt is when it was last known to be unfinished.
	busyAt float64
	// pauseMs is the mean wait before each of the looks at it that timers brought.
	pauseMs, looks float64
	// expectedMs is guessed if a stall may have inflated it.
	expectedMs     float64
	guessed, timed bool
	// announced is set if the device wakes the player at the frame's end, which then needs no polling.
	announced bool
}

func (t *timing) isQuick() bool { return !t.guessed && t.expectedMs < quickMs }

// isClose reports whether the frame may be about to end, and is short enough for a timer's delay to matter.
func (t *timing) isClose(now float64) bool {
	age := now - t.startedAt
	// Polling without a pause takes a core, which a long frame may need.
	timersDo := t.expectedMs > quickMs && t.pauseMs <= max(roughShare*t.expectedMs, crowdedMs)
	return t.guessed && age < closeMs || !timersDo && t.expectedMs < closeUnderMs && math.Abs(age-t.expectedMs) < closeMs
}

// stillBusy notes that it has been looked at, and has not finished.
func (t *timing) stillBusy(now float64) {
	if !t.isClose(t.busyAt) {
		t.looks++
		t.pauseMs += (now - t.busyAt - t.pauseMs) / t.looks
	}
	t.busyAt = now
}

// frameTime is what the page shows of a frame's time.
type frameTime struct {
	// It ended at most unseenMs before ms were up.
	ms, unseenMs float64
	rough        bool
}

func (p *pace) readClock(now float64) {
	if step := now - p.readAt; step > 0 {
		p.stepMs = min(p.stepMs, step)
	}
	p.readAt = now
}

// hasRoom reports whether the next frame of an animation may be submitted.
func (p *pace) hasRoom() bool {
	return len(p.flights) == 0 || len(p.flights) == 1 && p.flights[0].isQuick()
}

// wake says when to look again, with a frame in flight. An animation that nobody
// is waiting on is sure to look at its next frame.
func (p *pace) wake(now float64, steady bool) (news News) {
	for _, f := range p.flights {
		switch {
		case f.announced:
		// A queued frame starts when the one before ends, so that moment counts too.
		case f.timed && (f.isClose(now) || f != p.flights[0] && now-f.startedAt < closeMs):
			return WakeNow | WakeNextFrame
		case f.timed || !steady || !f.isQuick():
			news = poll
		}
	}
	return news | WakeNextFrame
}

// land takes the oldest frame off the list. Time that it spent queued behind
// another is not its own.
func (p *pace) land(now float64) (*flight, frameTime) {
	f := p.flights[0]
	ms := f.submittedAt - f.startedAt + now - max(f.submittedAt, p.landedAt)
	p.flights, p.landedAt = p.flights[1:], now
	if f.announced && now-f.busyAt < quickMs {
		// Animation frames kept coming, so the page was free to hear of it at once.
		f.busyAt = now
	}
	return f, frameTime{ms, now - f.busyAt, now-f.busyAt > max(roughMs, roughShare*ms)}
}

// replaces reports whether a later time of the same picture is the better one to
// show. An exact time stays for as long as rough ones agree with it.
func (t frameTime) replaces(shown frameTime) bool {
	return !t.rough || shown.rough || shown.ms > t.ms || shown.ms < t.ms-t.unseenMs
}
