//! Ratings, and puzzles and drills made to order.
