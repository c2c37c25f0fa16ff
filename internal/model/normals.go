package model

import "math"

// faceNormal sums signed areas, so it is right for concave faces, where the
// first three corners may turn the wrong way. It is zero if there is no area.
func faceNormal(points []Vector) Vector {
	var sum Vector
	for index := 2; index < len(points); index++ {
		sum = sum.Plus(points[index-1].Minus(points[0]).Cross(points[index].Minus(points[0])))
	}
	return sum.Unit()
}

// cornerAngle is a face's inner angle at one corner. Weighting by it makes a
// smooth normal the same however the exporter split the faces round it.
func cornerAngle(points []Vector, index int, normal Vector) float64 {
	next, previous := index+1, index-1
	if next == len(points) {
		next = 0
	}
	if previous < 0 {
		previous = len(points) - 1
	}
	forward, backward := points[next].Minus(points[index]), points[previous].Minus(points[index])
	sine, cosine := forward.Cross(backward).Dot(normal), forward.Dot(backward)
	if sine == 0 && cosine == 0 {
		// A repeated corner: its two copies share the weight of a right angle.
		return math.Pi / 4
	}
	angle := math.Atan2(sine, cosine)
	if angle < 0 {
		angle += 2 * math.Pi
	}
	return angle
}

// smoother sums face normals for each position and smoothing group. Most
// positions are in one group, so the first skips the map.
type smoother struct {
	first  []groupSum
	others map[uint64]Vector
}

type groupSum struct {
	group uint32
	sum   Vector
}

func newSmoother(positions int) smoother {
	return smoother{make([]groupSum, positions+1), map[uint64]Vector{}}
}

func (s *smoother) add(position int32, group uint32, normal Vector) {
	if first := &s.first[position]; first.group == 0 || first.group == group {
		first.group, first.sum = group, first.sum.Plus(normal)
		return
	}
	key := smoothingKey(position, group)
	s.others[key] = s.others[key].Plus(normal)
}

// normal is zero where the faces cancel, as on a sheet with both sides drawn.
func (s *smoother) normal(position int32, group uint32) Vector {
	sum := s.first[position].sum
	if s.first[position].group != group {
		sum = s.others[smoothingKey(position, group)]
	}
	const roundingSquare = 1e-10
	if sum.Dot(sum) < roundingSquare {
		return Vector{}
	}
	return sum.Unit()
}

func smoothingKey(position int32, group uint32) uint64 {
	return uint64(position)<<32 | uint64(group)
}
