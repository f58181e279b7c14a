"""A platformer in pygame, played by a robot: platformer.py SWITCH SEED FRAMES.

It keeps floats and prints whole pixels. It has a tiled floor, a thin ledge, a lift, a
pit to respawn from, a wrap at the top level, and now and then a long frame.
"""

import random
import sys

import pygame

SWITCH, SEED, FRAMES = sys.argv[1], int(sys.argv[2]), int(sys.argv[3])
WIDTH, HEIGHT, GRAVITY = 24, 40, 0.5
FLOOR = [pygame.Rect(x, 400, 32, 32) for x in range(672, -64, -32) if not 480 <= x < 544]
LEDGE = pygame.Rect(60, 310, 200, 6)
CRATE = pygame.Rect(320, 352, 48, 48)
WALLS = [*FLOOR, LEDGE, CRATE]


class Player:
    def __init__(self) -> None:
        self.place = pygame.Vector2(100, 200)
        self.velocity = pygame.Vector2()
        self.is_standing = False

    def rect(self) -> pygame.Rect:
        return pygame.Rect(int(self.place.x), int(self.place.y), WIDTH, HEIGHT)

    def depths(self, wall: pygame.Rect) -> tuple[float, float]:
        x, y = self.place
        return min(x + WIDTH - wall.left, wall.right - x), min(y + HEIGHT - wall.top, wall.bottom - y)

    def push_out(self, wall: pygame.Rect, axis: int) -> None:
        size = (WIDTH, HEIGHT)[axis]
        is_before = self.place[axis] + size / 2 < wall.center[axis]
        self.place[axis] = wall.topleft[axis] - size if is_before else wall.bottomright[axis]
        if axis == 1:
            self.velocity.y, self.is_standing = 0, is_before

    def move(self, time: float, walls: list[pygame.Rect]) -> bool:
        """One axis and then the other, in steps of a few pixels. Says whether it hit anything."""
        steps = int(self.velocity.length() * time / 4) + 1
        has_hit = False
        for axis in [0, 1] * steps:
            self.place[axis] += self.velocity[axis] * time / steps
            for wall in walls:
                if min(self.depths(wall)) > 0:
                    self.push_out(wall, axis)
                    has_hit = True
        return has_hit

    def move_and_push(self, time: float, walls: list[pygame.Rect]) -> None:
        """The whole way, and then the shortest way out of each wall."""
        self.place += self.velocity * time
        for wall in walls:
            across, down = self.depths(wall)
            if min(across, down) > 0:
                self.push_out(wall, 0 if across < down else 1)


def play() -> None:
    dice, player, lift = random.Random(SEED), Player(), pygame.Rect(440, 250, 70, 10)
    way, is_wiggling, last_frame, frames_in_the_crate = 0, False, FRAMES, 0
    print("level", *(f"wall={wall}" for wall in WALLS))
    for frame in range(FRAMES):
        if frame % 40 == 0:
            way, is_wiggling = dice.choice([-1, 0, 1, 1]), SWITCH.startswith("sound") and dice.random() < 0.2
        way = -way if is_wiggling else way
        time = 16.0 if frame % 97 == 96 and SWITCH in ("sound", "sound-hit", "tunnelled") else 1.0
        if SWITCH == "sound-friction":
            player.velocity.x = player.velocity.x * 0.9 + way * 0.3
        else:
            player.velocity.x = way * {"sound-slow": 0.15, "snag": 1.0}.get(SWITCH, 3.3)
        if player.is_standing and SWITCH != "snag" and dice.random() < 0.04:
            player.velocity.y = -13
        player.velocity.y += 3 if SWITCH == "snag" else GRAVITY * time
        wanted, start = player.velocity.copy(), player.place.copy()

        lift_step = 2 if frame // 60 % 2 else -2
        is_riding = player.is_standing and player.rect().bottom == lift.top
        lift.x += lift_step
        player.place.x += lift_step * is_riding
        if min(player.depths(lift)) > 0:
            player.push_out(lift, 0)

        player.is_standing, has_hit, bites = False, False, False
        if SWITCH == "tunnelled" and time > 1:
            player.move_and_push(time, WALLS)
            is_over_the_floor = all(0 < x < 450 for x in (start.x, player.place.x))
            bites = start.y + HEIGHT <= 400 and player.place.y >= 432 and is_over_the_floor
            if not bites:
                player.place, player.velocity = start, wanted.copy()
                player.move(1, [*WALLS, lift])
        elif SWITCH == "snag":
            player.move_and_push(time, WALLS)
            is_free = player.rect().move(way * 2, 0).collidelist(WALLS) < 0
            bites = way != 0 and player.place == start and is_free and frame % 40 < 36
        elif SWITCH == "inside":
            player.move(time, [*FLOOR, LEDGE, lift])
            # Clipping its corner in a jump is too brief to count.
            frames_in_the_crate = frames_in_the_crate + 1 if min(player.depths(CRATE)) > 2 else 0
            bites = frames_in_the_crate == 4
        else:
            has_hit = player.move(time, [*WALLS, lift])
        if SWITCH == "jitter" and way != 0 and player.place.x == start.x and player.is_standing:
            player.place.x -= way * 3.3
            bites = frame % 40 < 33
        if player.place.y > 700:
            player.place, player.velocity = pygame.Vector2(dice.randrange(600), 100), pygame.Vector2()
        player.place.x %= 640

        if bites and last_frame == FRAMES:
            print("planted at", frame - max(0, frames_in_the_crate - 1))
            last_frame = frame + 6
        verdict = f"hit={has_hit}" if SWITCH == "sound-hit" else ""
        print(f"frame {frame} player={player.rect()} lift={lift} vel={wanted} {verdict}")
        if frame == last_frame:
            return


play()
