package diagnose

import (
	"bytes"
	"slices"

	"instancinglab/internal/glstate"
	"instancinglab/webgl"
)

// Place is where the first triangle of an instance landed.
type Place int

// The places. Those from Collapsed to NotFinite are no camera's doing.
const (
	InView Place = iota
	Aside
	// Clipped is nearer than the near plane, or beyond the far one.
	Clipped
	Behind
	// Collapsed has all three corners at one point.
	Collapsed
	ZeroW
	NotFinite
	NotTraced
	places
)

func (p Place) String() string {
	return [places]string{"inView", "aside", "clipped", "behind", "collapsed", "zeroW", "notFinite", "notTraced"}[p]
}

func (p Place) isDegenerate() bool { return p >= Collapsed && p <= NotFinite }

// PositionBytes is the size of one gl_Position.
const PositionBytes = 16

// Corners is how many vertices of each instance have positions.
func (d *Draw) Corners() int { return max(min(d.Count, 3), 0) }

// HasArea reports whether it draws triangles.
func (d *Draw) HasArea() bool { return d.Mode >= webgl.TRIANGLES && d.Mode <= webgl.TRIANGLES+2 }

func (d *Draw) positionBytes(repeat *Repeat, instance, corner int) []byte {
	return repeat.Positions[(corner*d.Traced+instance)*PositionBytes:][:PositionBytes]
}

// Triangle is a traced instance's first, in clip space. A draw of fewer vertices repeats its last.
func (d *Draw) Triangle(repeat *Repeat, instance int) (corners [3][4]float32) {
	for corner := range corners {
		data := d.positionBytes(repeat, instance, min(corner, d.Corners()-1))
		for index := range corners[corner] {
			corners[corner][index] = floatAt(data, index)
		}
	}
	return corners
}

// Place says where an instance landed.
func (d *Draw) Place(repeat *Repeat, instance int) Place {
	// The recorders fill their buffer with ones before GL writes to it.
	if instance >= d.Traced || glstate.Unsigned(d.positionBytes(repeat, instance, 0)[:4]) == 1<<32-1 {
		return NotTraced
	}
	corners := d.Triangle(repeat, instance)
	// Each bit is something that is true of all three corners.
	const zeroW, behind, aside, clipped = 1, 2, 0b111100, 0b11000000
	shared := 0xFF
	for _, corner := range corners {
		x, y, z, w := corner[0], corner[1], corner[2], corner[3]
		if !isFinite(x) || !isFinite(y) || !isFinite(z) || !isFinite(w) {
			return NotFinite
		}
		for bit, holds := range [...]bool{w == 0, w < 0, x < -w, x > w, y < -w, y > w, z < -w, z > w} {
			if !holds {
				shared &^= 1 << bit
			}
		}
	}
	switch {
	case shared&zeroW != 0:
		return ZeroW
	case d.HasArea() && d.Corners() == 3 && corners[0] == corners[1] && corners[1] == corners[2]:
		return Collapsed
	case shared&behind != 0:
		return Behind
	case shared&aside != 0:
		return Aside
	case shared&clipped != 0:
		return Clipped
	}
	return InView
}

// Landing sums up where the instances of all a Draw's repeats landed.
type Landing struct {
	Counts [places]int
	// IsOnePlace is set if each draw has several instances, and all have the very same first triangle.
	IsOnePlace bool
	// Seen is WasSeen if any repeat was, and otherwise WasNotSeen if any was asked.
	Seen Seen
}

// Landing takes time in proportion to the draw's positions.
func (d *Draw) Landing() Landing {
	landing := Landing{IsOnePlace: d.Traced > 1, Seen: NotAsked}
	for index := range d.Repeats {
		repeat := &d.Repeats[index]
		if repeat.Seen != NotAsked && landing.Seen != WasSeen {
			landing.Seen = repeat.Seen
		}
		landing.Counts[NotTraced] += max(d.Instances-d.Traced, 0)
		for instance := range d.Traced {
			place := d.Place(repeat, instance)
			landing.Counts[place]++
			for corner := 0; corner < d.Corners() && landing.IsOnePlace; corner++ {
				landing.IsOnePlace = place != NotTraced && bytes.Equal(d.positionBytes(repeat, instance, corner), d.positionBytes(repeat, 0, corner))
			}
		}
	}
	return landing
}

// all reports whether some instances were traced, and each landed in one of the places.
func (l *Landing) all(among ...Place) bool {
	found := false
	for place, count := range l.Counts[:NotTraced] {
		if count > 0 && !slices.Contains(among, Place(place)) {
			return false
		}
		found = found || count > 0
	}
	return found
}

// isLost reports whether arithmetic has left nothing of a draw.
func (l *Landing) isLost() bool { return l.Seen != WasSeen && l.all(Collapsed, ZeroW, NotFinite) }

// commonest is NotTraced only if no instance was traced.
func (l *Landing) commonest() Place {
	if most := slices.Max(l.Counts[:NotTraced]); most > 0 {
		return Place(slices.Index(l.Counts[:], most))
	}
	return NotTraced
}
