package locate

// DefaultThreshold is the confidence that a heal needs. `make bench-relocate` shows what other values would do.
const DefaultThreshold = 0.8

// PriorWeights are set by judgement. They stand for the signals that the benchmark's data lacks, and pull on the rest.
func PriorWeights() Signals {
	return Signals{
		sameName: 1, likeMeaning: 3, partOfName: 1, synonym: 2, kindredAction: 3, likeSpelling: 0.5, bothUnnamed: 1, nameInMarkup: 2,
		sameRole: 1, sameTag: 1, sameType: 1, tellingType: 1.5, otherType: -1.5,
		sameID: 4, likeID: 1, otherID: -0.5, sameTestID: 8, otherTestID: -2, sameField: 4, otherField: -0.5,
		sameHref: 3, samePage: 1, likeHref: 1, otherHref: -1, sameControls: 5,
		likeClass: 1, ownClass: 1, sameHint: 3, likeHolds: 5,
		sameArea: 0.5, otherArea: -2, sameWithin: 0.5, otherWithin: -1, sameUnder: 0.5, likePath: 2, samePathEnd: 1, samePlace: 1,
		likeNeighbours: 2, sameGap: 2, inNamedScope: 1.5, anyCandidate: -9,
	}
}

// Weights are what healing uses: PriorWeights fitted to the Similo benchmark, as `make bench-relocate` prints them.
func Weights() Signals {
	return Signals{
		sameName: 1.7, likeMeaning: 2.9, synonym: 1.2, kindredAction: 2.9, likeSpelling: 0.4, partOfName: 1.1,
		bothUnnamed: 2.1, nameInMarkup: 1.7, sameRole: 0.9, sameTag: 0.9, sameType: 1, tellingType: 1.5, otherType: -1.5,
		sameID: 3.4, likeID: 0.7, otherID: 0, sameTestID: 8, otherTestID: -2, sameField: 4,
		otherField: -0.5, sameHref: 2.2, samePage: 0.4, likeHref: 0.6, otherHref: -1.2, sameControls: 5,
		likeClass: 0.4, ownClass: 1.5, sameHint: 3, likeHolds: 5, sameArea: 0.5, otherArea: -2.1,
		sameWithin: 0.5, otherWithin: -1, sameUnder: 0.2, likePath: 1.7, samePathEnd: 0.6, samePlace: 1.5,
		likeNeighbours: 2.2, sameGap: 2, inNamedScope: 1.5, anyCandidate: -9,
	}
}
