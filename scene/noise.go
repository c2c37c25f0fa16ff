package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

// hash is SplitMix64's finaliser: every input bit affects every output bit.
func hash(value uint64) uint64 {
	value += 0x9E3779B97F4A7C15
	value = (value ^ value>>30) * 0xBF58476D1CE4E5B9
	value = (value ^ value>>27) * 0x94D049BB133111EB
	return value ^ value>>31
}

// dice is a repeatable stream of random numbers.
type dice uint64

// roll is uniform in [0, 1).
func (d *dice) roll() float32 {
	*d++
	return float32(hash(uint64(*d))>>40) / (1 << 24)
}

// direction is uniform on the unit sphere.
func (d *dice) direction() mgl32.Vec3 {
	y := 2*d.roll() - 1
	sin, cos := sinCosTurns(d.roll())
	ring := sqrt(1 - y*y)
	return mgl32.Vec3{ring * sin, y, ring * cos}
}

// noise is smooth value noise in [0, 1], repeating after period on each axis.
// The period is a power of two.
func noise(point mgl32.Vec3, period int) float32 {
	var cell [3]int
	var weights [3][2]float32
	for axis, position := range point {
		whole := floor(position)
		cell[axis] = int(whole)
		eased := smoothstep(0, 1, position-whole)
		weights[axis] = [2]float32{1 - eased, eased}
	}
	var total float32
	for corner := range 8 {
		x, y, z := corner&1, corner>>1&1, corner>>2
		weight := weights[0][x] * weights[1][y] * weights[2][z]
		if weight > 0 {
			wrap := period - 1
			lattice := dice((cell[0]+x)&wrap | (cell[1]+y)&wrap<<10 | (cell[2]+z)&wrap<<20 | period<<30)
			total += weight * lattice.roll()
		}
	}
	return total
}

// fractal sums octaves of noise, in [0, 1]. It repeats after 1 on each axis,
// and its coarsest octave has the given number of cells in that length.
func fractal(point mgl32.Vec3, cells, octaves int) float32 {
	var total, weights float32
	weight := float32(1)
	for range octaves {
		total += weight * noise(point.Mul(float32(cells)), cells)
		weights += weight
		weight *= 0.55
		cells *= 2
	}
	return total / weights
}

func smoothstep(low, high, value float32) float32 {
	t := mgl32.Clamp((value-low)/(high-low), 0, 1)
	return t * t * (3 - 2*t)
}

func sqrt(value float32) float32  { return float32(math.Sqrt(float64(value))) }
func floor(value float32) float32 { return float32(math.Floor(float64(value))) }
func abs(value float32) float32   { return float32(math.Abs(float64(value))) }

// sinCosTurns takes an angle in whole turns. shaders/orbit.glsl has the same
// polynomial, so that rocks placed by the CPU and by the GPU agree: a GPU's own
// sine may be off by a rock's width at the belt's radius. It is also several
// times quicker than math.Sincos in WebAssembly.
func sinCosTurns(turns float32) (sin, cos float32) {
	return sinTurns(turns), sinTurns(turns + 0.25)
}

func sinTurns(turns float32) float32 {
	turns -= 0.25
	// Folded into the quarter turn either side of zero.
	x := 2 * math.Pi * (abs(turns-floor(turns)-0.5) - 0.25)
	s := x * x
	return x * (1 + s*(-1.0/6+s*(1.0/120+s*(-1.0/5040+s*(1.0/362880-s/39916800)))))
}
