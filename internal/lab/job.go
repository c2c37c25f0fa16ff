package lab

import "instancinglab/webgl"

// Job borrows the context for work of its own, in place of drawing frames. The
// context is reset before its first step and after its last.
type Job interface {
	// Step does a short piece of work. It is called again as soon as possible.
	Step(gl *webgl.Context) (done bool)
	// Interrupt says that the page was hidden.
	Interrupt()
	// ContextGone says that its GL objects no longer exist. The next step, if
	// there is one, gets a fresh context.
	ContextGone()
	// Cancel says that no further step will come.
	Cancel()
}

// Page is an object of the page's that Go may call. It is called from inside the
// player, and must not call back into it.
type Page interface {
	// Call runs one of its methods. It gives a number as it is, true as 1, and
	// anything else as 0.
	Call(method string, args ...any) float64
}
