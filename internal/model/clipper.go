package model

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

// gridRadius sizes the grid that corners snap to. Whole numbers this small
// make turn exact; with rounding, a corner on a diagonal could count as outside
// the triangles on both sides of it.
const gridRadius = 1 << 24

type point struct{ x, y float64 }

// turn is positive if the path a, b, c turns left.
func turn(a, b, c point) float64 {
	return (b.x-a.x)*(c.y-a.y) - (b.y-a.y)*(c.x-a.x)
}

// node is a corner in the ring that is left to clip.
type node struct {
	point
	previous, next int
	convex         bool
	blocked        bool // no ear, and it stays so until a neighbour is clipped
	clipped        bool
}

// clipper splits faces by ear clipping. It keeps its buffers between faces.
type clipper struct {
	nodes     []node
	byX       []int // nodes from left to right, so an ear looks only at its own strip
	triangles []int
	visits    int // nodes looked at for the last face
}

// triangulate returns len(points)-2 triangles, as indices into points, wound
// like the face. The result is valid until the next call.
func (c *clipper) triangulate(points []Vector, normal Vector) []int {
	c.triangles, c.visits = c.triangles[:0], 0
	if normal == (Vector{}) || c.flatten(points, normal) {
		for index := 2; index < len(points); index++ {
			c.triangles = append(c.triangles, 0, index-1, index)
		}
		return c.triangles
	}
	c.byX = c.byX[:0]
	for index := range c.nodes {
		c.byX = append(c.byX, index)
	}
	sort.Slice(c.byX, func(a, b int) bool { return c.nodes[c.byX[a]].x < c.nodes[c.byX[b]].x })
	current := 0
	for left := len(points); left >= 3; left-- {
		current = c.clip(c.findEar(current, left))
	}
	return c.triangles
}

// flatten lays the face out anticlockwise in a plane and reports whether it is
// convex.
func (c *clipper) flatten(points []Vector, normal Vector) (convex bool) {
	across, up := planeAxes(normal)
	extent := 0.0
	for _, position := range points {
		offset := position.Minus(points[0])
		if size := math.Abs(offset.X) + math.Abs(offset.Y) + math.Abs(offset.Z); size > extent {
			extent = size
		}
	}
	snap := func(position, axis Vector) float64 {
		return math.Floor(position.Minus(points[0]).Dot(axis)/extent*gridRadius + 0.5)
	}
	count := len(points)
	c.nodes = c.nodes[:0]
	for index, position := range points {
		c.nodes = append(c.nodes, node{
			point:    point{snap(position, across), snap(position, up)},
			previous: (index + count - 1) % count,
			next:     (index + 1) % count,
		})
	}
	convex = true
	for index := range c.nodes {
		c.classify(index)
		convex = convex && c.nodes[index].convex
	}
	return convex
}

// planeAxes returns the two axes other than the normal's longest. Dropping an
// axis, unlike rotating, keeps a face's level edges exactly level.
func planeAxes(normal Vector) (across, up Vector) {
	x, y, z := math.Abs(normal.X), math.Abs(normal.Y), math.Abs(normal.Z)
	switch {
	case x >= y && x >= z:
		across, up = Vector{Y: 1}, Vector{Z: 1}
	case y >= z:
		across, up = Vector{Z: 1}, Vector{X: 1}
	default:
		across, up = Vector{X: 1}, Vector{Y: 1}
	}
	if across.Cross(up).Dot(normal) < 0 {
		return up, across
	}
	return across, up
}

// around returns a node's point between those of its neighbours.
func (c *clipper) around(index int) (before, tip, after point) {
	node := &c.nodes[index]
	return c.nodes[node.previous].point, node.point, c.nodes[node.next].point
}

func (c *clipper) classify(index int) {
	c.nodes[index].convex = turn(c.around(index)) > 0
	c.nodes[index].blocked = false
}

// isSpike reports a repeated corner, or one where the outline doubles back.
// Clipping it changes no area.
func (c *clipper) isSpike(index int) bool {
	before, tip, after := c.around(index)
	return turn(before, tip, after) == 0 &&
		(before.x-tip.x)*(after.x-tip.x)+(before.y-tip.y)*(after.y-tip.y) >= 0
}

// findEar goes once round the ring. A face that crosses itself may have no ear
// and has no right answer, so then any corner will do.
func (c *clipper) findEar(start, left int) int {
	index, fallback := start, start
	for range left {
		node := &c.nodes[index]
		c.visits++
		if !node.blocked && (c.isSpike(index) || node.convex && c.isEmpty(index)) {
			return index
		}
		if node.convex {
			fallback = index
		}
		node.blocked = true
		index = node.next
	}
	return fallback
}

// isEmpty reports whether the rest of the outline stays out of the triangle at
// a convex corner. If any corner is inside, one that is not convex is.
func (c *clipper) isEmpty(index int) bool {
	before, tip, after := c.around(index)
	right := max(before.x, tip.x, after.x)
	start, _ := slices.BinarySearchFunc(c.byX, min(before.x, tip.x, after.x), func(other int, x float64) int {
		return cmp.Compare(c.nodes[other].x, x)
	})
	inWedge := func(p point) bool { return turn(before, tip, p) >= 0 && turn(tip, after, p) >= 0 }
	for _, other := range c.byX[start:] {
		node := &c.nodes[other]
		c.visits++
		switch {
		case node.x > right:
			return true
		case node.convex, node.clipped, node.point == before, node.point == after:
			// The bridge to a hole visits its two ends twice; those twins only touch.
		case node.point == tip:
			// Unless the twin hugs the tip: then the outline has no width here.
			if inWedge(c.nodes[node.previous].point) && inWedge(c.nodes[node.next].point) {
				return false
			}
		case inWedge(node.point) && turn(after, before, node.point) >= 0:
			return false
		}
	}
	return true
}

// clip cuts off an ear and returns where to look for the next.
func (c *clipper) clip(index int) int {
	previous, next := c.nodes[index].previous, c.nodes[index].next
	c.triangles = append(c.triangles, previous, index, next)
	c.nodes[index].clipped = true
	c.nodes[previous].next, c.nodes[next].previous = next, previous
	c.classify(previous)
	c.classify(next)
	switch {
	case c.isSpike(previous):
		return previous
	case c.isSpike(next):
		return next
	}
	// Moving on gives well-shaped triangles where staying gives a fan of slivers.
	return c.nodes[next].next
}
