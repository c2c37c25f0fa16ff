package scene

import (
	"math"

	"github.com/go-gl/mathgl/mgl32"
)

const (
	// The article's rocks are scaled by 0.05 to 0.25, and lie up to 0.4 of the
	// spread above and below the ring.
	smallestScale = 0.05
	largestScale  = 0.25
	flatness      = 0.4
	// offsetRange, in spreads, holds the corners of the article's square.
	offsetRange = 1.5

	secondsPerOrbit  = 240
	secondsPerTumble = 80
)

// Belt is a ring of rocks round a planet at the origin, in the plane y = 0.
// Rock i depends on the seed and i alone, so the first n rocks are a fair belt
// for any n, and any range of them can be made by itself.
type Belt struct {
	Radius, Spread float32
	Seed           uint32
}

// Rock is one rock in 12 bytes, its layout in a compact instance buffer. It is
// independent of the belt's radius and spread. shaders/orbit.glsl unpacks it
// just as Belt.Matrix does.
type Rock struct {
	Angle  uint16 // round the ring, in 65,536ths of a turn
	Offset uint16 // outward, from -1.5 to 1.5 spreads
	Height uint16 // from -0.4 to 0.4 spreads
	Scale  uint8  // from 0.05 to 0.25
	Band   uint8  // which of the belt's bands it orbits with
	Axis   [3]uint8
	Spin   uint8 // about the axis, in 256ths of a turn
}

// Motion is how far the belt has moved. The zero value is the belt at rest.
type Motion struct {
	// BandTurns is each band's rotation, in turns. A band moves as one piece,
	// so its cells keep their shape and can be culled at any time.
	BandTurns [Bands]float32
	// Tumble is the slowest rock's spin, in turns.
	Tumble float32
}

// PlanetRadius grows with the ring, so the picture keeps its proportions.
func (b Belt) PlanetRadius() float32 { return 0.3 * b.Radius }

// Reach is the distance from the origin to the farthest rock's centre.
func (b Belt) Reach() float32 { return b.Radius + math.Sqrt2*b.Spread }

// MotionAt follows Kepler's third law: inner bands go round faster.
func (b Belt) MotionAt(seconds float64) Motion {
	fraction := func(turns float64) float32 { return float32(turns - math.Floor(turns)) }
	motion := Motion{Tumble: fraction(seconds / secondsPerTumble)}
	for band := range Bands {
		radius := float64(b.Radius + b.Spread*(float32(2*band+1)/Bands-1))
		ratio := float64(b.Radius) / max(radius, float64(b.PlanetRadius()))
		motion.BandTurns[band] = fraction(seconds / secondsPerOrbit * ratio * math.Sqrt(ratio))
	}
	return motion
}

// Matrix is a rock's model matrix: translate, scale, then rotate about its own
// unit axis. It is written out because chaining Mul4 is several times slower.
func (b Belt) Matrix(rock Rock, motion *Motion) mgl32.Mat4 {
	ringSin, ringCos := sinCosTurns(float32(rock.Angle)/65536 + motion.BandTurns[rock.Band])
	radius := b.Radius + b.Spread*offsetRange*signed(rock.Offset)
	scale := scaleOf(int(rock.Scale))

	x, y, z := float32(rock.Axis[0])-127.5, float32(rock.Axis[1])-127.5, float32(rock.Axis[2])-127.5
	inverseLength := 1 / sqrt(x*x+y*y+z*z)
	x, y, z = x*inverseLength, y*inverseLength, z*inverseLength
	// Small rocks tumble faster, by a whole factor so that Tumble can wrap.
	sin, cos := sinCosTurns(float32(rock.Spin)/256 + motion.Tumble*float32(8-rock.Scale/32))
	s, c, k := scale*sin, scale*cos, scale*(1-cos)

	return mgl32.Mat4{
		k*x*x + c, k*x*y + s*z, k*x*z - s*y, 0,
		k*x*y - s*z, k*y*y + c, k*y*z + s*x, 0,
		k*x*z + s*y, k*y*z - s*x, k*z*z + c, 0,
		radius * ringSin, b.Spread * flatness * signed(rock.Height), radius * ringCos, 1,
	}
}

// Matrices fills the slice with the matrices of the rocks from first on.
func (b Belt) Matrices(into [][16]float32, first int, motion *Motion) {
	for index := range into {
		into[index] = b.Matrix(b.Rock(first+index), motion)
	}
}

func signed(value uint16) float32 { return float32(value)/32767.5 - 1 }

func scaleOf(step int) float32 {
	return smallestScale + (largestScale-smallestScale)*float32(step)/255
}

// AutoSize is the factor on every rock's size that keeps a belt of count rocks
// legible. It is 1 at the article's 100,000.
func AutoSize(count int) float32 {
	return float32(min(math.Pow(100_000/float64(count), 0.4), 16))
}
