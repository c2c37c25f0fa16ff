package scene

import (
	"math"
	"math/bits"

	"github.com/go-gl/mathgl/mgl32"
)

// The ring is cut into cells that each hold an equal share of the rocks. Rock i
// is dealt to a cell by i mod Cells and takes slot i / Cells there, so a cell
// can be filled without sorting, and its first slots are a fair sample of it.
const (
	// Bands run round the ring, innermost first.
	Bands = 8
	// Sectors cut each band by angle.
	Sectors = 128
	// Cells are numbered band * Sectors + sector.
	Cells = Bands * Sectors
	// Strands divide a cell's rocks by height and size: slots that are equal
	// mod Strands share one of five layers and one of three size classes.
	// Stepping through 16-byte rocks, WebGL's largest stride allows no more.
	Strands = layers * sizeClasses

	layers, sizeClasses = 5, 3
)

// cellOfRank deals to the sectors in bit-reversed order, which spreads even a
// few rocks all round the ring.
var cellOfRank, rankOfCell = func() (cells, ranks [Cells]uint16) {
	for rank := range Cells {
		sector := int(bits.Reverse8(uint8(rank%Sectors)) >> 1)
		band := (5*(rank/Sectors) + int(hash(uint64(sector))%Bands)) % Bands
		cells[rank] = uint16(band*Sectors + sector)
		ranks[band*Sectors+sector] = uint16(rank)
	}
	return cells, ranks
}()

// RockIndex is the number of the rock in a cell's slot.
func RockIndex(cell, slot int) int { return slot*Cells + int(rankOfCell[cell]) }

// scalesPerClass leaves the last step of Rock.Scale unused.
const scalesPerClass = 256 / sizeClasses

// strand gives the layer and size class of a slot. Neighbouring slots differ
// in both, and cells start at different places.
func strand(cell, slot int) (layer, sizeClass int) {
	turn := (slot + int(uint32(cell)*0x9E3779B1>>16)) % Strands
	return turn % layers, turn % sizeClasses
}

// Rock is rock number index of this belt.
func (b Belt) Rock(index int) Rock {
	cell := int(cellOfRank[index%Cells])
	band, sector := cell/Sectors, cell%Sectors
	layer, sizeClass := strand(cell, index/Cells)
	place := hash(uint64(b.Seed)<<32 | uint64(index))
	pose := hash(place)

	const anglesPerSector = 65536 / Sectors
	angle := sector*anglesPerSector + int(place%anglesPerSector)
	share := (float32(band) + float32(uint16(place>>16))/65536) / Bands
	return Rock{
		Angle:  uint16(angle),
		Offset: uint16((offsetAt(float32(angle)/65536, share)/offsetRange + 1) * 32767.5),
		Height: uint16((layer<<16 | int(uint16(place>>32))) / layers),
		Scale:  uint8(sizeClass*scalesPerClass + int(uint16(place>>48))*scalesPerClass>>16),
		Band:   uint8(band),
		Axis:   [3]uint8{uint8(pose), uint8(pose >> 8), uint8(pose >> 16)},
		Spin:   uint8(pose >> 24),
	}
}

// offsetAt is the distance outward from the ring, in spreads, inside which the
// given share of the rocks at an angle lie. The article moves each rock by up
// to one spread in x and in z. Along the radius, that square's density is a
// trapezoid, and this is the inverse of its integral.
func offsetAt(turns, share float32) float32 {
	sin, cos := sinCosTurns(turns)
	long, short := abs(sin), abs(cos)
	if long < short {
		long, short = short, long
	}
	fromMiddle := abs(2*share - 1)
	offset := fromMiddle * long
	if offset > long-short {
		offset = long + short - 2*sqrt(long*short*(1-fromMiddle))
	}
	if share < 0.5 {
		return -offset
	}
	return offset
}

// cellOffsets is each cell's least and greatest offset.
var cellOffsets = func() (ranges [Cells][2]float32) {
	// The margin covers rounding, and a turning point between the samples.
	const margin = 0.002
	for cell := range Cells {
		band, sector := float32(cell/Sectors), float32(cell%Sectors)
		ranges[cell] = [2]float32{offsetRange, -offsetRange}
		for _, along := range []float32{0, 0.5, 1} {
			turns := (sector + along) / Sectors
			ranges[cell][0] = min(ranges[cell][0], offsetAt(turns, band/Bands)-margin)
			ranges[cell][1] = max(ranges[cell][1], offsetAt(turns, (band+1)/Bands)+margin)
		}
	}
	return ranges
}()

// Bounds holds the centres of some rocks in an upright box, turned to face the
// origin.
type Bounds struct {
	Centre mgl32.Vec3
	// Half is the half size along the ring, upward and outward.
	Half mgl32.Vec3
	// Sin and Cos are the outward direction's x and z.
	Sin, Cos float32
	// Scale is that of the largest rock inside.
	Scale float32
}

// CellBounds holds a whole cell.
func (b Belt) CellBounds(cell int, motion *Motion) Bounds {
	const halfAngle = math.Pi / Sectors
	inner, outer := b.Radius+b.Spread*cellOffsets[cell][0], b.Radius+b.Spread*cellOffsets[cell][1]
	farthest := max(abs(inner), abs(outer))
	sag := farthest * halfAngle * halfAngle / 2
	sin, cos := sinCosTurns((float32(cell%Sectors)+0.5)/Sectors + motion.BandTurns[cell/Sectors])
	middle := (inner + outer) / 2
	return Bounds{
		Centre: mgl32.Vec3{middle * sin, 0, middle * cos},
		Half:   mgl32.Vec3{farthest * halfAngle, flatness * b.Spread, (outer-inner)/2 + sag},
		Sin:    sin,
		Cos:    cos,
		Scale:  largestScale,
	}
}

// Strand narrows a cell's bounds to the strand that starts at the given slot.
func (b Bounds) Strand(cell, slot int) Bounds {
	layer, sizeClass := strand(cell, slot)
	b.Half[1] /= layers
	b.Centre[1] = float32(2*layer+1-layers) * b.Half[1]
	b.Scale = scaleOf(scalesPerClass * (sizeClass + 1))
	return b
}

// Extent is how far the box reaches from its centre along a unit direction.
func (b *Bounds) Extent(direction mgl32.Vec3) float32 {
	return b.Half[0]*abs(direction[0]*b.Cos-direction[2]*b.Sin) +
		b.Half[1]*abs(direction[1]) +
		b.Half[2]*abs(direction[0]*b.Sin+direction[2]*b.Cos)
}

// Distances are from a point to the nearest and the farthest part of the box.
func (b *Bounds) Distances(from mgl32.Vec3) (nearest, farthest float32) {
	away := from.Sub(b.Centre)
	for axis, along := range [3]float32{away[0]*b.Cos - away[2]*b.Sin, away[1], away[0]*b.Sin + away[2]*b.Cos} {
		near, far := abs(along)-b.Half[axis], abs(along)+b.Half[axis]
		if near > 0 {
			nearest += near * near
		}
		farthest += far * far
	}
	return sqrt(nearest), sqrt(farthest)
}
