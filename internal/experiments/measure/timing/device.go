// Package timing times the data paths against each other, and says what the
// times mean. It makes no GL call and reads no clock of its own, so all of it
// runs in tests against a simulated device.
package timing

import (
	"strings"

	"instancinglab/internal/render"
)

// The methods that the findings single out.
const (
	Instanced = "attributes"
	Loop      = "loop"
	Merged    = "merged"
	// Control is the loop again, written in JavaScript.
	Control = "javascript"
)

// Device draws the workloads.
type Device interface {
	// Open discards whatever was built, and starts on one of the plan's meshes.
	Open(mesh int) Mesh
	// Prepare builds and uploads what the workload needs, until more says to stop.
	// Most is the largest count that the method holds.
	Prepare(workload Workload, more func() bool) (ready bool, most int, err error)
	// Draw submits one frame of a prepared workload.
	Draw(workload Workload) (drawCalls int)
	// Finish returns once the GPU has drawn everything.
	Finish()
	// Lost reports whether the context has failed.
	Lost() bool

	// StartTimer returns false if there is no GPU timer.
	StartTimer() bool
	StopTimer()
	ReadTimer() (ms float64, state render.TimerState)
}

// Workload is one thing to time.
type Workload struct {
	Method string
	Count  int
	// Shrunk draws the same triangles onto a sixteenth of the pixels.
	Shrunk bool
}

// Mesh describes what is being instanced.
type Mesh struct {
	Shape, Model         string
	Triangles, SubMeshes int
}

// Plan is what to measure.
type Plan struct {
	Methods  []string
	Meshes   int
	Settings Settings
}

// IsSoftware reports whether a renderer's name is that of one with no GPU.
func IsSoftware(renderer string) bool {
	for _, name := range []string{"swiftshader", "llvmpipe", "softpipe", "lavapipe", "basic render", "software"} {
		if strings.Contains(strings.ToLower(renderer), name) {
			return true
		}
	}
	return false
}

// clockStep finds by how much the clock moves at a time. Browsers round it, to
// anything from 5 µs to 100 ms.
func clockStep(now func() float64) float64 {
	const mostReadings = 1_000_000
	step, last, edges := 100.0, now(), 0
	for reading := 0; reading < mostReadings && edges < 3; reading++ {
		if next := now(); next > last {
			step, last, edges = min(step, next-last), next, edges+1
		}
	}
	return Rounded(step, 2)
}
