package lod

// Counts is what the page's bar of levels shows. Each rock submitted is in one level.
type Counts struct {
	InBelt, Submitted int
	// AsPoints are those that are no instance of a mesh.
	AsPoints int
	Levels   []LevelCount
}

// LevelCount is the rocks of one level.
type LevelCount struct {
	Name  string
	Rocks int
	Color [3]float32
}

// Add lists a level.
func (c *Counts) Add(level Level, rocks int) {
	c.Levels = append(c.Levels, LevelCount{Looks[level].Name, rocks, Looks[level].Color})
	c.Submitted += rocks
	if level >= Impostor {
		c.AsPoints += rocks
	}
}
