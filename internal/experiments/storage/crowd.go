package storage

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/lab"
	"instancinglab/scene"
	"math"
)

// Where many rocks share a sample, no one of them can be seen, and a few that are
// grown to the area of all give the same picture. shaders/crowd.wgsl applies this
// to each rock, at its own distance.
const (
	// keptPerSample is how many thinning leaves to a sample of belt seen face on.
	keptPerSample = 1.0
	// grainSamples is the mean area that no rock is grown beyond.
	grainSamples = 3.0
	// fewestKept makes thinning leave alone a belt that is cheap to draw whole.
	fewestKept = 135_000
	// A belt whose rocks would cover it solidTimes over is solid, and more would not show.
	solidTimes = 12
	// Where a rock has under ballSamples to itself and is at most ballRadius samples in
	// radius, its shape is lost among its neighbours', and it is drawn as a ball.
	ballSamples, ballRadius = 2.5, 1.5
	// meanSquareScale is for scales uniform from 0.05 to 0.25.
	meanSquareScale = (0.25*0.25 + 0.25*0.05 + 0.05*0.05) / 3
)

type crowd struct {
	// count is how many of the belt's first rocks may be drawn.
	count int
	// Nearer than whole all are, and anywhere the share floor.
	whole, floor float32
	// From ballsFrom on, rocks are balls.
	ballsFrom float32
}

func (p *splatter) crowdOf(frame *lab.Frame) crowd {
	space, chooser := belt.CamerasOf(frame)
	// A thin ring still covers some samples.
	beltArea := 4 * math.Pi * float64(space.Belt.Radius*max(space.Belt.Spread, 1))
	rockArea := float64(p.uniforms.rockArea*space.Size*space.Size) * meanSquareScale
	count := min(float64(frame.Count), max(solidTimes*beltArea/rockArea, fewestKept))
	focal := float64(p.samplesAcross(frame)*frame.Height) / 2 / float64(chooser.Slope)
	whole := focal * math.Sqrt(max(keptPerSample*beltArea/count, rockArea/grainSamples))
	ballsFrom := focal * max(math.Sqrt(beltArea/count/ballSamples), float64(0.25*scene.RockRadius*space.Size/ballRadius))
	return crowd{int(count), float32(whole), float32(min(fewestKept/count, 1)), float32(ballsFrom)}
}

// needed is the share of the rocks that is drawn at a distance.
func (c crowd) needed(distance float32) float32 {
	return min(max(c.whole*c.whole/(distance*distance+1e-6), c.floor), 1)
}
