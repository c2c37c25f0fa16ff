package storage

import (
	"instancinglab/internal/experiments/belt"
	"instancinglab/internal/experiments/belt/lod"
	"instancinglab/internal/lab"
	"instancinglab/scene"
	"math"
)

// Where many rocks share a sample, no one of them can be seen, and a few that are
// grown to the area of all give the same picture. shaders/storage/thinning.wgsl applies this
// to each rock, at its own distance.
const (
	// keptPerSample is how many thinning leaves to a sample of belt seen face on.
	keptPerSample = 1.0
	// grainSamples is the mean area that no rock is grown beyond.
	grainSamples = 3.0
	// widestGrain is the share of the belt's spread that no rock is grown beyond. A wider one would widen the belt.
	widestGrain = 0.2
	// A belt whose rocks would cover it solidTimes over is solid, and more would not show.
	solidTimes = 12
	// Where a rock has under ballSamples to itself and is at most ballRadius samples in
	// radius, its shape is lost among its neighbours', and it is drawn as a ball.
	ballSamples, ballRadius = 4, 1.5
	// Behind rocks that cover it hiddenTimes over, a sample is left open one time in twenty.
	hiddenTimes = 3
	// coreDensity is the least that the belt has within three quarters of its spread, as a share of an even belt's.
	coreDensity = 0.66
)

type thinning struct {
	// count is how many of the belt's first rocks may be drawn.
	count int
	// Nearer than whole all are, and anywhere the share floor.
	whole, floor float32
	// From ballsFrom on, rocks are balls.
	ballsFrom float32
	// Nothing is seen through so much of the belt's core.
	opaqueLength float32
}

func (p *splatter) thinningOf(frame *lab.Frame) thinning {
	space, chooser := belt.CamerasOf(frame)
	beltArea, rockArea := lod.BeltArea(space.Belt), lod.MeanRockArea(p.uniforms.rockArea, space.Size)
	// A belt is never narrower than its rocks.
	width := max(float64(space.Belt.Spread), math.Sqrt(rockArea))
	count := min(float64(frame.Count), max(solidTimes*beltArea*min(width, 1)/rockArea, lod.FewestKept))
	floor := max(lod.FewestKept/count, rockArea/(widestGrain*widestGrain*width*width))
	focal := float64(p.samplesAcross(frame)*frame.Height) / 2 / float64(chooser.Slope)
	whole := focal * math.Sqrt(max(keptPerSample*beltArea/count, rockArea/grainSamples))
	ballsFrom := focal * max(math.Sqrt(beltArea/count/ballSamples), float64(0.25*scene.RockRadius*space.Size/ballRadius))
	opaqueLength := hiddenTimes * 0.8 * float64(space.Belt.Spread) * beltArea / (coreDensity * count * rockArea)
	return thinning{int(count), float32(whole), float32(min(floor, 1)), float32(ballsFrom), float32(opaqueLength)}
}

// needed is the share of the rocks that is drawn at a distance.
func (c thinning) needed(distance float32) float32 {
	return min(max(c.whole*c.whole/(distance*distance+1e-6), c.floor), 1)
}

// farFrom is the distance from which every rock is a ball, and small enough for one thread.
func (p *splatter) farFrom(frame *lab.Frame, t thinning) float32 {
	// The eye may have come near to rocks that are far from a frozen frustum's.
	if frame.Values.On("frozen") {
		return math.MaxFloat32
	}
	u := &p.uniforms
	balls := t.ballsFrom
	if t.floor < 0.5 {
		balls = min(balls, t.whole*math.Sqrt2)
	}
	meshes := u.rockPixels * largestScale / u.smallestPixels[lod.Mesh20]
	// A rock at the edge of the view has less depth than distance.
	corner := float32(math.Hypot(float64(u.samples[0]), float64(u.samples[1]))) / 2
	wide := u.reach * largestScale * u.size * (u.focal + corner) / widest
	// Thinning grows a rock as fast as distance shrinks it, down to the share floor.
	if wide > t.whole {
		wide /= float32(math.Sqrt(float64(t.floor)))
	}
	return max(balls, meshes, wide)
}
