package scene

import "testing"

func TestRockIsClosedAndFacesOutwardAtEveryDetail(t *testing.T) {
	for _, triangles := range []int{20, 80, 320} {
		rock := RockModel(triangles)
		if rock.Triangles() != triangles || len(rock.Vertices) != triangles/2+2 {
			t.Errorf("detail %d has %d triangles and %d vertices", triangles, rock.Triangles(), len(rock.Vertices))
		}
		for first := 0; first < len(rock.Indices); first += 3 {
			if rock.faceNormal(first).Dot(rock.Vertices[rock.Indices[first]].Position) <= 0 {
				t.Errorf("detail %d: face %d is inside out", triangles, first/3)
			}
		}
		least, most := float32(RockReach), float32(0)
		for _, vertex := range rock.Vertices {
			least, most = min(least, vertex.Position.Len()), max(most, vertex.Position.Len())
		}
		if most > RockReach || most-least < 0.3 {
			t.Errorf("detail %d has radii from %v to %v", triangles, least, most)
		}
		if radius := sqrt(rock.Area() / (4 * 3.14159)); abs(radius-RockRadius) > 0.1 {
			t.Errorf("detail %d has the area of a ball of radius %v", triangles, radius)
		}
	}
}

func TestTreeHasTwoMaterialsAndARocksSize(t *testing.T) {
	tree := TreeModel()
	if len(tree.Parts) != 2 || tree.Parts[1].First+tree.Parts[1].Count != len(tree.Indices) {
		t.Fatalf("parts are %+v", tree.Parts)
	}
	for _, vertex := range tree.Vertices {
		if vertex.Position.Len() > RockReach || abs(vertex.Normal.Len()-1) > 1e-4 {
			t.Errorf("vertex %+v", vertex)
		}
	}
}
