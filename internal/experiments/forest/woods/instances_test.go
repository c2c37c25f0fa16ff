package woods

import (
	"maps"
	"math"
	"math/rand/v2"
	"testing"
	"unsafe"
)

func grown(seed uint32, count, species int) *Instances {
	var instances Instances
	instances.Restart(seed, count, species)
	instances.Grow(func() bool { return true })
	return &instances
}

// slotsOf are the places in Trees that hold a tree.
func slotsOf(instances *Instances) (slots []int32) {
	for species := range instances.species {
		for list := instances.List(species); list.First < list.End; list.First++ {
			slots = append(slots, list.First)
		}
	}
	return slots
}

func treesOf(instances *Instances) map[Tree]bool {
	trees := map[Tree]bool{}
	for _, slot := range slotsOf(instances) {
		trees[instances.Trees[slot]] = true
	}
	return trees
}

// anyEdit fells a standing tree, or plants one within or beyond the forest.
func anyEdit(random *rand.Rand, instances *Instances) Edit {
	if slots := slotsOf(instances); len(slots) > 0 && random.IntN(5) < 3 {
		place := instances.Trees[slots[random.IntN(len(slots))]].Place
		return Edit{X: place[0], Z: place[2]}
	}
	reach := 3 * float32(Radius(instances.Count))
	return Edit{reach * (random.Float32() - 0.5), reach * (random.Float32() - 0.5), true}
}

func TestATreeIsAsLargeAsItsStride(t *testing.T) {
	if size := unsafe.Sizeof(Tree{}); size != TreeBytes {
		t.Errorf("a tree has %d bytes", size)
	}
}

func TestEveryTreeStandsOnTheGroundInItsCellAndList(t *testing.T) {
	for seed, count := range []int{1, 2, 45, 700, 9000} {
		instances := grown(uint32(seed)*0x3FFFFFFF, count, Species)
		if distinct := len(treesOf(instances)); distinct != count || instances.Standing() != count {
			t.Fatalf("%d distinct trees of %d, for %d", distinct, instances.Standing(), count)
		}
		for _, slot := range slotsOf(instances) {
			tree, species := instances.Trees[slot], int(slot)/instances.Room
			x, z := float64(tree.Place[0]), float64(tree.Place[2])
			starts := instances.starts[species][instances.cellAt(tree.Place[0], tree.Place[2]):]
			switch sunk := Ground(x, z) - float64(tree.Place[1]); {
			case sunk < 0 || sunk > 0.3:
				t.Fatalf("%v is %g m under the ground", tree, sunk)
			case max(math.Abs(x), math.Abs(z)) >= float64(instances.side*CellSide/2):
				t.Fatalf("%v is outside the cells", tree)
			case math.Hypot(x, z) < 12:
				t.Fatalf("%v stands where the eye does", tree)
			case int(tree.Shape[3])/2 != species || slot < starts[0] || slot >= starts[1]:
				t.Fatalf("%v is out of place at %d", tree, slot)
			}
		}
	}
}

func TestTheFirstTreesAreTheSameAtAnyCountAndForAnyModel(t *testing.T) {
	larger, other := treesOf(grown(7, 5000, Species)), treesOf(grown(8, 5000, Species))
	for tree := range treesOf(grown(7, 600, 1)) {
		if !larger[tree] || other[tree] {
			t.Fatalf("%v: in the larger forest %v, in another seed's %v", tree, larger[tree], other[tree])
		}
	}
}

func TestEveryLayerIsInUse(t *testing.T) {
	var trees [Layers]int
	for tree := range treesOf(grown(1, 20_000, Species)) {
		trees[tree.Shape[3]]++
	}
	for layer, count := range trees {
		if count < 100 {
			t.Errorf("layer %d has %d trees", layer, count)
		}
	}
}

func TestGrowingInPiecesGivesTheSameStand(t *testing.T) {
	instances, pieces := grown(3, 300, 1), 1
	for instances.Restart(5, 5000, Species); instances.Grow(func() bool { return false }) < 1; {
		pieces++
	}
	if pieces < 3 || !maps.Equal(treesOf(instances), treesOf(grown(5, 5000, Species))) {
		t.Errorf("it differs, or took only %d pieces", pieces)
	}
}

func TestTheGroundIsNowhereSteeperThanCullingAssumes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 100_000 {
		at := vector{}.plus(1.5*Radius(1_000_000)*math.Pow(random.Float64(), 2), heading(random.Float64(), 0))
		here := Ground(at.x, at.z)
		if slope := math.Hypot(Ground(at.x+1, at.z)-here, Ground(at.x, at.z+1)-here); slope > steepest {
			t.Fatalf("the slope at %v is %g", at, slope)
		}
	}
}

func TestAnEditChangesOneTreeAndOnePlaceOfTheBuffer(t *testing.T) {
	for seed, count := range []int{1, 6, 400} {
		random, instances := rand.New(rand.NewPCG(2, uint64(seed))), grown(uint32(seed), count, Species)
		buffer := append([]Tree(nil), instances.Trees...)
		for range MostEdits {
			edit, before := anyEdit(random, instances), treesOf(instances)
			if slot, _ := instances.Apply(edit); slot >= 0 {
				buffer[slot] = instances.Trees[slot]
			}
			larger, smaller := before, map[Tree]bool{}
			for _, slot := range slotsOf(instances) {
				smaller[buffer[slot]] = true
			}
			if edit.Plants {
				larger, smaller = smaller, larger
			}
			maps.DeleteFunc(larger, func(tree Tree, _ bool) bool { return tree.Place[0] == edit.X && tree.Place[2] == edit.Z })
			if len(before) > 0 && !maps.Equal(larger, smaller) || len(treesOf(instances)) != instances.Standing() {
				t.Fatalf("%d trees: after %v the buffer is wrong", count, edit)
			}
		}
	}
}

func TestThereIsRoomForEveryEditToPlantOneSpecies(t *testing.T) {
	instances := grown(1, 200, Species)
	expected := treesOf(instances)
	for x := float32(0); len(expected) < 200+MostEdits; x += 0.5 {
		if instances.listAt(x, 1) == 0 {
			slot, _ := instances.Apply(Edit{x, 1, true})
			expected[instances.Trees[slot]] = true
		}
	}
	if !maps.Equal(treesOf(instances), expected) {
		t.Error("one list ran into the next")
	}
}

func TestFellingATreeThatASmallerForestLacksDoesNothing(t *testing.T) {
	instances := grown(1, 50, Species)
	for index := 50; index < 5000; index += 7 {
		x, z := site(1, index)
		if changed, from := instances.Apply(Edit{X: x, Z: z}); changed != -1 || from != -1 || instances.Standing() != 50 {
			t.Fatalf("tree %d changed place %d", index, changed)
		}
	}
}
