package render

import "instancinglab/webgl"

// Timer times commands on the GPU itself. Its answer comes some tasks later.
type Timer struct {
	gl    *webgl.Context
	query webgl.Query
}

// TimerState is what a timer has to say.
type TimerState int

// The states of a timer.
const (
	TimerPending TimerState = iota
	TimerReady
	// TimerDisjoint means that something, such as a change of clock speed,
	// disturbed the GPU.
	TimerDisjoint
)

// NewTimer makes a timer, which never starts in a browser that has none.
func NewTimer(gl *webgl.Context, label string) Timer {
	if !gl.GetExtension("EXT_disjoint_timer_query_webgl2") {
		return Timer{}
	}
	return Timer{gl, gl.CreateQuery(label)}
}

// StartTimer reports whether there is a timer to start. An answer still owed is
// given up.
func (t Timer) StartTimer() bool {
	if t.gl == nil {
		return false
	}
	// Reading the flag clears it of whatever happened before.
	t.gl.GetParameter(webgl.GPU_DISJOINT_EXT)
	t.gl.BeginQuery(webgl.TIME_ELAPSED_EXT, t.query)
	return true
}

// StopTimer stops a timer that has started.
func (t Timer) StopTimer() { t.gl.EndQuery(webgl.TIME_ELAPSED_EXT) }

// ReadTimer gives a stopped timer's answer, once that has come.
func (t Timer) ReadTimer() (ms float64, state TimerState) {
	available := t.gl.GetQueryParameter(t.query, webgl.QUERY_RESULT_AVAILABLE) != 0
	switch {
	case t.gl.GetParameter(webgl.GPU_DISJOINT_EXT) != 0:
		return 0, TimerDisjoint
	case !available:
		return 0, TimerPending
	default:
		return t.gl.GetQueryParameter(t.query, webgl.QUERY_RESULT) / 1e6, TimerReady
	}
}
