package timing

// A Result is saved by readers, so these types are a stored format, described in
// docs/measuring.md. Add fields freely; to change or remove one, raise Version.
const (
	Format  = "instancing-lab-measurement"
	Version = 1
)

// Result is everything that a run found.
type Result struct {
	Format  string
	Version int
	// Outcome is "complete", or "lost" if the run gave up on a failing device.
	Outcome   string
	ElapsedMs float64
	Device    Hardware
	Settings  Settings
	Voided    Voided
	// Noise is the usual distance between a frame time's quartiles, as a share of
	// its median. It is nil if no point has samples enough to tell.
	Noise  *float64
	Meshes []MeshResult
	// Bridge is nil if the clock could not tell the two loops' times.
	Bridge *Bridge
}

// Hardware describes the device.
type Hardware struct {
	Renderer    string
	Software    bool
	ClockStepMs float64
	// GpuTimer is "working", "absent", "silent" or "disturbed". It is nil if the
	// run ended too soon to tell.
	GpuTimer *string
}

// Settings are what a run was asked for.
type Settings struct {
	Seconds, Width, Height int
	View                   string
	Size, Radius, Spread   float64
	Seed                   uint32
}

// Voided counts the samples that were thrown away, by cause. Freed is for a
// context that the page gave up on purpose.
type Voided struct{ Hidden, Lost, Disjoint, Freed int }

// MeshResult is the sweep of one mesh.
type MeshResult struct {
	// Shape is "rock", "tree" or "model", whose file is named Model.
	Shape, Model         string
	Triangles, SubMeshes int
	Series               []Series
	// Shrunk is the attributes method on a sixteenth of the pixels, if that has samples enough.
	Shrunk *Point
	// Findings is nil if the attributes method has too few copies or samples to tell.
	Findings *Findings
}

// Series is one method's sweep of counts.
type Series struct {
	Method string
	Holds  Holds
	Points []Point
}

// Holds is the largest count at 60 frames a second.
type Holds struct {
	// Count is nil for the bases "none" and "unavailable".
	Count *int
	// Basis is "interpolated", "extrapolated", "capped" where the method holds no
	// more rocks, "none" where even the smallest count was too slow, or
	// "unavailable".
	Basis string
}

// Point is one method at one count. Its times are for one frame.
type Point struct {
	Count, DrawCalls         int
	Samples, FramesPerSample int
	FrameMs                  Spread
	// SubmitMs is nil where the clock is too coarse; SubmitBelowMs then bounds it.
	SubmitMs      *Spread
	SubmitBelowMs *float64
	GpuMs         *Spread
}

// Spread is a median between its quartiles.
type Spread struct{ Median, Low, High float64 }

// Findings are what follows from one mesh's times. A nil is a figure for which
// a sample is missing.
type Findings struct {
	// Bottleneck limits the attributes method, and LoopBottleneck the loop:
	// "submission", "vertices", "fill", or "unknown".
	Bottleneck, LoopBottleneck string
	// FillShare is the share of the frame that went when the picture shrank.
	FillShare *float64
	// These are a rock's time by another method over its time by attributes.
	LoopRatio, ControlRatio, MergedRatio *float64
	// NegligibleUpTo is the largest count at which instancing saved under a
	// millisecond a frame.
	NegligibleUpTo *int
}

// Bridge compares the CPU's time in Go's loop and in JavaScript's.
type Bridge struct {
	Triangles, Count int
	// The times are for one rock, in microseconds.
	GoUs, JavascriptUs float64
	// Share is the part of Go's time that JavaScript does not need.
	Share float64
}
